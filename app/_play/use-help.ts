import { useState } from "react";
import { counted } from "@/lib/basics/prose";
import type { Connection } from "@/lib/client/connection";
import type { HelpCommand } from "@/lib/room/commands";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import { useAction } from "../_ui/button";
import { agrees } from "../_ui/question";
import { toast } from "../_ui/toast";

/** A hint is told in three stages for each step: where, which technique, and why. */
export interface OpenHint {
  readonly steps: readonly Explanation[];
  readonly index: number;
  readonly stage: 0 | 1 | 2;
}

export interface Help {
  readonly hint: OpenHint | null;
  readonly mistakes: readonly Cell[];
  readonly ask: (type: HelpCommand["type"]) => void;
  /** Asks for a hint, or tells more of the open one. After the last stage it places the digit. */
  readonly onward: () => void;
  readonly close: () => void;
}

interface Given {
  /** The grid that it was asked about. */
  readonly grid: Grid;
  readonly steps: readonly Explanation[];
  readonly mistakes: readonly Cell[];
  readonly told: number;
}

export function useHelp(connection: Connection, grid: Grid, isRanked: boolean): Help {
  const [given, setGiven] = useState<Given | null>(null);
  const { run } = useAction();
  // A hint lasts while its grid does, and a mistake while its digit does.
  const isCurrent = given?.steps.length && given.grid.every((digit, cell) => digit === grid[cell]);
  const hint = isCurrent
    ? {
        steps: given.steps,
        index: Math.floor(given.told / 3),
        stage: (given.told % 3) as OpenHint["stage"],
      }
    : null;
  const mistakes = given?.mistakes.filter((cell) => given.grid[cell] === grid[cell]) ?? [];

  async function send(type: HelpCommand["type"]): Promise<void> {
    const ack = await connection.send({ type, unrank: isRanked });
    if (!ack.ok) return;
    const found = ack.hint?.mistakes ?? ack.mistakes ?? [];
    setGiven({ grid, steps: ack.hint?.steps ?? [], mistakes: found, told: 0 });
    if (type === "rewind") toast("No mistakes are left. Undo brings it all back.");
    else if (type === "check" && found.length === 0) toast("No mistakes so far.");
    else if (found.length > 0) toast(`${counted(found.length, "mistake")}, ringed on the board.`);
  }

  function ask(type: HelpCommand["type"]): void {
    if (connection.state.get().status !== "online")
      return toast("Help needs the server. It will be back when you are online.");
    if (!isRanked) return void run(() => send(type));
    const text =
      "A hint or a check makes today’s attempt unranked. It still counts for your streak.";
    void agrees({ title: "Leave the leaderboard?", text, yes: "Get help, unranked" }).then(
      (isAgreed) => (isAgreed ? run(() => send(type)) : undefined),
    );
  }

  function onward(): void {
    if (!given || !hint) return ask("hint");
    const { place } = hint.steps[hint.index];
    if (hint.stage === 2 && place)
      void connection.send({ type: "set", ...place, tidy: true, over: 0 });
    else setGiven({ ...given, told: given.told + 1 });
  }

  return { hint, mistakes, ask, onward, close: () => setGiven(null) };
}
