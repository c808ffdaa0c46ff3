import type { ReactNode } from "react";
import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Cell } from "@/lib/sudoku/grid";
import { candidatesNeeded, housesNeeded } from "@/lib/sudoku/proof";
import { Board, type BoardProps } from "../_board/board";
import type { CellContent } from "../_board/square";
import { HouseOutlines, StepOverlay } from "../_board/step-overlay";
import { useSettings } from "../_client/settings";

interface Props extends Omit<BoardProps, "coordinates"> {
  /** A step to draw, with the candidates that it was found among. */
  readonly shown?: { readonly step: Explanation; readonly candidates: readonly DigitSet[] };
}

/** A board that can show a step. Candidates take the place of the notes only if the step needs them. */
export function StepBoard({
  shown,
  houses: toLookAt,
  cells,
  children,
  ...props
}: Props): ReactNode {
  const { coordinates } = useSettings();
  const houses = shown ? housesNeeded(shown.step) : toLookAt;
  const grid = cells.map(({ digit }) => digit);
  const needed = shown ? candidatesNeeded(grid, shown.step) : 0;
  const inStep = (content: CellContent, cell: Cell): CellContent => ({
    ...content,
    // The words point by colour, so the player's own would mislead.
    colours: 0,
    ...(shown &&
      needed !== 0 && {
        corner: shown.candidates[cell] & needed,
        centre: 0,
        tints: 0,
        impossible: 0,
      }),
  });
  return (
    <Board {...props} cells={houses ? cells.map(inStep) : cells} {...{ houses, coordinates }}>
      {houses && <HouseOutlines houses={houses} />}
      {shown && <StepOverlay step={shown.step} grid={grid} />}
      {children}
    </Board>
  );
}
