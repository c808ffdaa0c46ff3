import { type Cell, columnOf, rowOf } from "@/lib/sudoku/grid";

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
): Selection {
  const cursor = selection.at(-1);
  if (cursor === undefined) return [0];
  const cell = 9 * ((rowOf(cursor) + rows + 9) % 9) + ((columnOf(cursor) + columns + 9) % 9);
  return extend ? addToSelection(selection, cell) : [cell];
}
