import { conflictsOf } from "./candidates";
import type { Cell, Grid } from "./grid";
import type { Rules } from "./rules";
import { shapeOf } from "./shape";

interface Completion {
  /** `digit` is every copy of one digit. It wins over a house that was completed with it. */
  readonly kind: "house" | "digit";
  readonly cells: readonly Cell[];
}

/** What the digit in this cell has completed, with no repeat. */
export function completionAt(grid: Grid, cell: Cell, rules?: Rules): Completion | null {
  const shape = shapeOf(grid, rules);
  const conflicts = conflictsOf(grid, rules);
  const isComplete = (cells: readonly Cell[]): boolean =>
    cells.length === shape.size &&
    cells.every((each) => grid[each] !== 0 && !conflicts.includes(each));
  const copies = shape.cells.filter((each) => grid[each] === grid[cell]);
  const groups = [copies, ...shape.housesOf[cell].map((house) => shape.cellsOf[house])].filter(
    isComplete,
  );
  if (groups.length === 0) return null;
  return { kind: groups[0] === copies ? "digit" : "house", cells: [...new Set(groups.flat())] };
}
