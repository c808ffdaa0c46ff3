import type { Practice } from "@/lib/protocol/http";
import { only } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import { fromLine } from "@/lib/sudoku/grid";
import { type TechniqueId, TECHNIQUES } from "@/lib/sudoku/technique";
import type { CellContent } from "../../_board/square";

/** Singles are found without marks, which would give them away. A step that is on show has the marks that it rings. */
export function practiceCells(
  { grid, candidates }: Practice,
  technique: TechniqueId,
  shown?: Explanation,
): CellContent[] {
  const hasMarks = TECHNIQUES.indexOf(technique) >= TECHNIQUES.indexOf("pointing");
  const marks = candidates.map((digits) => (hasMarks ? digits : 0));
  for (const { cell, digit } of shown?.pattern ?? []) marks[cell] |= only(digit);
  return fromLine(grid).map((digit, cell) => ({ digit, given: digit !== 0, corner: marks[cell] }));
}
