import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { isSingle } from "@/lib/sudoku/technique";
import { positionAfter } from "../_board/position-after";
import type { CellContent } from "../_board/square";
import { withStep } from "../_board/with-step";

type Stage = "where" | "technique" | "why";

/** One stage of one step of a hint. */
export interface HintPage {
  readonly grid: Grid;
  readonly rules: Rules;
  readonly steps: readonly Explanation[];
  readonly index: number;
  readonly stage: Stage;
  readonly draw: (cells: readonly CellContent[]) => ReturnType<typeof withStep>;
}

/** A single needs no name, so it is told in two stages. Any other step has three. */
export const stagesOf = ({ techniqueId }: Explanation): readonly Stage[] =>
  techniqueId === null || isSingle(techniqueId) ? ["where", "why"] : ["where", "technique", "why"];

/** `ruledOut` is what the player's notes had ruled out, which is where the steps start from. */
export function pagesOf(
  grid: Grid,
  steps: readonly Explanation[],
  ruledOut: readonly DigitSet[],
  rules: Rules,
): HintPage[] {
  return steps.flatMap((step, index) => {
    const { candidates } = positionAfter(grid, steps.slice(0, index), ruledOut, rules);
    return stagesOf(step).map((stage): HintPage => {
      const shown = stage === "why" ? { step, candidates } : { step };
      return { grid, rules, steps, index, stage, draw: (cells) => withStep(cells, shown, rules) };
    });
  });
}
