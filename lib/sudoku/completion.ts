import { conflictsOf } from "./candidates";
import { type Cell, CELLS, type Grid } from "./grid";
import { CELLS_OF, HOUSES_OF } from "./houses";

interface Completion {
  /** `digit` is all nine of one digit. It wins over a house that was completed with it. */
  readonly kind: "house" | "digit";
  readonly cells: readonly Cell[];
}

/** What the digit in this cell has completed, with no repeat. */
export function completionAt(grid: Grid, cell: Cell): Completion | null {
  const conflicts = conflictsOf(grid);
  const isComplete = (cells: readonly Cell[]): boolean =>
    cells.length === 9 && cells.every((each) => grid[each] !== 0 && !conflicts.includes(each));
  const copies = CELLS.filter((each) => grid[each] === grid[cell]);
  const groups = [copies, ...HOUSES_OF[cell].map((house) => CELLS_OF[house])].filter(isComplete);
  if (groups.length === 0) return null;
  return { kind: groups[0] === copies ? "digit" : "house", cells: [...new Set(groups.flat())] };
}
