import type { Practice } from "@/lib/protocol/http";
import { fromLine } from "@/lib/sudoku/grid";
import { isSingle, type TechniqueId } from "@/lib/sudoku/technique";
import type { CellContent } from "../../_board/square";

/** Singles are found without notes, which would give them away. */
export const practiceCells = (
  { grid, candidates }: Practice,
  technique: TechniqueId,
): CellContent[] =>
  fromLine(grid).map((digit, cell) => ({
    digit,
    given: digit !== 0,
    corner: isSingle(technique) ? 0 : candidates[cell],
  }));
