import type { Practice } from "@/lib/protocol/http";
import { fromLine } from "@/lib/sudoku/grid";
import { type TechniqueId, TECHNIQUES } from "@/lib/sudoku/technique";
import type { Content } from "../../_board/square";

/** Singles are found without marks, which would give them away. */
export function cellsIn({ grid, candidates }: Practice, technique: TechniqueId): Content[] {
  const hasMarks = TECHNIQUES.indexOf(technique) >= TECHNIQUES.indexOf("pointing");
  return fromLine(grid).map((digit, cell) => ({
    digit,
    given: digit !== 0,
    corner: hasMarks ? candidates[cell] : 0,
  }));
}
