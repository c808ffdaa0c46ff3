import type { Cell } from "@/lib/sudoku/grid";
import type { Shape } from "@/lib/sudoku/shape";

/** The selected cells. The last is the cursor. */
export type Selection = readonly Cell[];

export const addToSelection = (selection: Selection, cell: Cell): Selection => [
  ...selection.filter((each) => each !== cell),
  cell,
];

/** Wraps round at the edges. With nothing selected, the first arrow selects the first cell. */
export function moveSelection(
  selection: Selection,
  { rows, columns, extend }: { rows: number; columns: number; extend: boolean },
  { size, rowOf, columnOf, cellAt }: Shape,
): Selection {
  const cursor = selection.at(-1);
  if (cursor === undefined) return [0];
  const cell = cellAt(
    (rowOf(cursor) + rows + size) % size,
    (columnOf(cursor) + columns + size) % size,
  );
  return extend ? addToSelection(selection, cell) : [cell];
}
