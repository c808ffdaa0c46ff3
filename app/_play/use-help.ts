import { useState } from "react";
import { loadPart } from "#catalogue";
import type { RoomConnection } from "@/lib/client/room-connection";
import { gridOf } from "@/lib/room/board/board";
import { ruledOutOn } from "@/lib/room/board/ruled-out";
import type { HelpCommand } from "@/lib/room/commands";
import { boardOf } from "@/lib/room/room";
import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { useAction } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { toast } from "../_ui/toast";
import type { HintPage } from "./hint";
import { type EditableBoard, eliminateCommand } from "./move-commands";

export interface Help {
  readonly hint: HintPage | null;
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
interface Answer {
  readonly grid: Grid;
  readonly ruledOut: readonly DigitSet[];
  readonly pages: readonly HintPage[];
  readonly mistakes: readonly Cell[];
  readonly wrongMarks: readonly Cell[];
  /** How many of the hint's pages have been shown. */
  readonly told: number;
}

/** A mistake lasts while its digit does, a wrong mark until the cell's marks change, and a hint while its grid does. */
function stillTrue(
  answer: Answer | null,
  grid: Grid,
  { board, autoCandidates }: EditableBoard,
): Pick<Help, "hint" | "mistakes" | "wrongMarks"> {
  if (!answer) return { hint: null, mistakes: [], wrongMarks: [] };
  const { pages, ruledOut, told } = answer;
  const isCurrent = answer.grid.every((digit, cell) => digit === grid[cell]);
  const ruledOutNow =
    answer.wrongMarks.length > 0 ? ruledOutOn(grid, board, autoCandidates) : ruledOut;
  return {
    hint: isCurrent ? (pages.at(told) ?? null) : null,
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
    // It loads first, so that help is not counted if it can't be shown.
    const [{ pagesOf }] = await Promise.all([import("./hint"), loadPart("steps")]);
    const ack = await connection.send({ type, unrank: isRanked, autoCandidates });
    if (!ack.ok) return;
    const found = ack.hint?.mistakes ?? ack.mistakes ?? [];
    const marks = ack.wrongMarks ?? [];
    const steps = marks.length > 0 ? [] : (ack.hint?.steps ?? []);
    const ruledOut = ruledOutOn(grid, board, autoCandidates);
    setAnswer({
      grid,
      ruledOut,
      pages: pagesOf(grid, steps, ruledOut, sheet.rules),
      mistakes: found,
      wrongMarks: marks,
      told: 0,
    });
    if (type === "rewind")
      toast(
        isGridUnchanged()
          ? t("No digit is wrong, so nothing was taken back.")
          : t("No mistakes are left. Undo brings it all back."),
      );
    else if (type === "check" && found.length + marks.length === 0) toast(t("No mistakes so far."));
  }

  function ask(type: HelpCommand["type"]): void {
    if (connection.state.get().status !== "online")
      return toast(t("Hints will be back when you are online."));
    const request = (): void =>
      void run(() => send(type)).catch(() =>
        toast(t("Hints didn’t load. Reload the page: your moves are safe.")),
      );
    if (!isRanked) return request();
    const text = t(
      "A hint or a check makes today’s attempt unranked. It still counts for your streak.",
    );
    void confirm({ title: t("Leave the leaderboard?"), text, yes: t("Get help, unranked") }).then(
      (isAgreed) => isAgreed && request(),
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
