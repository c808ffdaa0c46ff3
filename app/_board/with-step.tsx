import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import { candidatesNeeded, housesNeeded } from "@/lib/sudoku/proof";
import type { Rules } from "@/lib/sudoku/rules";
import type { BoardProps } from "./board";
import type { CellContent } from "./square";
import { HouseOutlines, StepOverlay } from "./step-overlay";

export interface ShownStep {
  readonly step: Explanation;
  /** Those that it was found among. Without them, only where to look is shown. */
  readonly candidates?: readonly DigitSet[];
}

/** A board's props with a step drawn. Candidates take the place of the notes only if the step needs them. */
export function withStep(
  cells: readonly CellContent[],
  { step, candidates }: ShownStep,
  rules?: Rules,
): Pick<BoardProps, "cells" | "houses" | "children"> {
  const grid = cells.map(({ digit }) => digit);
  const houses = candidates ? housesNeeded(step) : step.houses;
  const needed = candidatesNeeded(grid, step, rules);
  return {
    houses,
    cells: cells.map((content, cell) => ({
      ...content,
      // The words point by colour, so the player's own would mislead.
      colours: 0,
      ...(candidates &&
        needed !== 0 && { corner: candidates[cell] & needed, centre: 0, tints: 0, impossible: 0 }),
    })),
    children: (
      <>
        <HouseOutlines houses={houses} asOne={step.area !== undefined} />
        {candidates && <StepOverlay step={step} grid={grid} />}
      </>
    ),
  };
}
