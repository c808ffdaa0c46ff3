import { useState } from "react";
import type { RoomConnection } from "@/lib/client/room-connection";
import { gridOf } from "@/lib/room/board/board";
import { ruledOutOn } from "@/lib/room/board/ruled-out";
import type { HelpCommand } from "@/lib/room/commands";
import { boardOf } from "@/lib/room/room";
import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import { isSingle } from "@/lib/sudoku/technique";
import { useAction } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { toast } from "../_ui/toast";
import { type EditableBoard, eliminateCommand } from "./move-commands";

export type Stage = "where" | "technique" | "why";

/** A single needs no name, so it is told in two stages. Any other step has three. */
export const stagesOf = ({ techniqueId }: Explanation): readonly Stage[] =>
  techniqueId === null || isSingle(techniqueId) ? ["where", "why"] : ["where", "technique", "why"];

export interface OpenHint {
  readonly grid: Grid;
  readonly steps: readonly Explanation[];
  readonly index: number;
  readonly stage: Stage;
  /** What the player's notes had ruled out, which is where the steps start from. */
  readonly ruledOut: readonly DigitSet[];
}

export interface Help {
  readonly hint: OpenHint | null;
  readonly mistakes: readonly Cell[];
  readonly wrongMarks: readonly Cell[];
  readonly ask: (type: HelpCommand["type"]) => void;
  /** Asks for a hint, or tells more of the open one. After the last stage it places the digit. */
  readonly next: () => void;
  /** Makes the open step's eliminations in the player's own marks, and goes on. */
  readonly apply: () => void;
  readonly clearWrongMarks: () => void;
  readonly close: () => void;
}

/** What the server said when help was last asked for. */
interface Answer extends Pick<OpenHint, "grid" | "steps" | "ruledOut"> {
  readonly mistakes: readonly Cell[];
  readonly wrongMarks: readonly Cell[];
  /** How many of the hint's stages have been shown. */
  readonly told: number;
}

/** A mistake lasts while its digit does, a wrong mark until the cell's marks change, and a hint while its grid does. */
function stillTrue(
  answer: Answer | null,
  grid: Grid,
  { board, autoCandidates }: EditableBoard,
): Pick<Help, "hint" | "mistakes" | "wrongMarks"> {
  if (!answer) return { hint: null, mistakes: [], wrongMarks: [] };
  const { steps, ruledOut, told } = answer;
  const isCurrent = steps.length > 0 && answer.grid.every((digit, cell) => digit === grid[cell]);
  const stages = steps.flatMap((step, index) => stagesOf(step).map((stage) => ({ index, stage })));
  const ruledOutNow =
    answer.wrongMarks.length > 0 ? ruledOutOn(grid, board, autoCandidates) : ruledOut;
  return {
    hint: isCurrent ? { grid, steps, ruledOut, ...stages[told] } : null,
    mistakes: answer.mistakes.filter((cell) => answer.grid[cell] === grid[cell]),
    wrongMarks: answer.wrongMarks.filter((cell) => ruledOutNow[cell] === ruledOut[cell]),
  };
}

export function useHelp(connection: RoomConnection, sheet: EditableBoard, isRanked: boolean): Help {
  const { givens, board, tidyMarks, autoCandidates } = sheet;
  const [answer, setAnswer] = useState<Answer | null>(null);
  const { run } = useAction();
  const grid = gridOf(givens, board);
  const { hint, mistakes, wrongMarks } = stillTrue(answer, grid, sheet);

  function isGridUnchanged(): boolean {
    const { visible } = connection.state.get();
    return (
      visible !== null &&
      boardOf(visible.room, visible.me).entry.every((digit, cell) => digit === board.entry[cell])
    );
  }

  async function send(type: HelpCommand["type"]): Promise<void> {
    const ack = await connection.send({ type, unrank: isRanked, autoCandidates });
    if (!ack.ok) return;
    const found = ack.hint?.mistakes ?? ack.mistakes ?? [];
    const marks = ack.wrongMarks ?? [];
    const steps = marks.length > 0 ? [] : (ack.hint?.steps ?? []);
    setAnswer({
      grid,
      steps,
      ruledOut: ruledOutOn(grid, board, autoCandidates),
      mistakes: found,
      wrongMarks: marks,
      told: 0,
    });
    if (type === "rewind")
      toast(
        isGridUnchanged()
          ? "No digit is wrong, so nothing was taken back."
          : "No mistakes are left. Undo brings it all back.",
      );
    else if (type === "check" && found.length + marks.length === 0) toast("No mistakes so far.");
  }

  function ask(type: HelpCommand["type"]): void {
    if (connection.state.get().status !== "online")
      return toast("Hints will be back when you are online.");
    if (!isRanked) return void run(() => send(type));
    const text =
      "A hint or a check makes today’s attempt unranked. It still counts for your streak.";
    void confirm({ title: "Leave the leaderboard?", text, yes: "Get help, unranked" }).then(
      (isAgreed) => (isAgreed ? run(() => send(type)) : undefined),
    );
  }

  function next(): void {
    if (!answer || !hint) return ask("hint");
    const { place } = hint.steps[hint.index];
    if (hint.stage === "why" && place)
      void connection.send({ type: "set", ...place, tidy: tidyMarks, over: 0 });
    else setAnswer({ ...answer, told: answer.told + 1 });
  }

  function apply(): void {
    const command = hint && eliminateCommand(board, hint.steps[hint.index].eliminate);
    if (command) void connection.send(command);
    next();
  }

  const clearWrongMarks = (): void =>
    void connection.send({ type: "erase", cells: wrongMarks, over: wrongMarks.map(() => 0) });
  return {
    hint,
    mistakes,
    wrongMarks,
    ask,
    next,
    apply,
    clearWrongMarks,
    close: () => setAnswer(null),
  };
}
