/* Names for puzzles that are not classic sudoku. */

export const notClassic = (what: string): string =>
  `This looks like ${what}. Only classic 9×9 sudoku can be played.`;

export const KILLER = notClassic("a killer sudoku");
export const ofSize = (side: number): string => notClassic(`a ${side}×${side} grid`);

export const OTHER_SIDES: readonly number[] = [4, 6, 12, 16, 25];

/** A cell's value where letters may follow 9: 0 if it is empty, and NaN if it is no cell. */
function valueOf(cell: string): number {
  if (/^[-.*_?xX·]{0,2}$/.test(cell)) return 0;
  if (/^\d\d?$/.test(cell)) return Number(cell);
  return /^[a-z]$/i.test(cell) ? parseInt(cell, 36) - 9 : NaN;
}

/** Says so if these are the rows of a grid of another size, or all its cells in one row. */
export function otherSizeOf(rows: readonly (readonly string[])[]): string | null {
  const side = rows.length === 1 ? Math.sqrt(rows[0].length) : rows.length;
  if (!OTHER_SIDES.includes(side)) return null;
  if (rows.length > 1 && rows.some(({ length }) => length !== side)) return null;
  const cells = rows.flat();
  // Words are no grid, and a small one has no letters.
  const isPlausible =
    cells.every((cell) => valueOf(cell) <= side && (side > 9 || !/[a-w]/i.test(cell))) &&
    new Set(cells).size > side / 2;
  return isPlausible ? ofSize(side) : null;
}
