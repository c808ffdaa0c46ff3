import { t } from "../../words/words";

/* Error messages for puzzles that can't be played. */

export const variantError = (kind: "killer" | "jigsaw" | "diagonal"): string =>
  t(
    "This looks like a {kind, select, killer {killer} jigsaw {jigsaw} other {diagonal}} sudoku. Bring it as an f-puzzles link, which holds its rules.",
    { kind },
  );

export const sizeError = (side: number): string =>
  t("This looks like a {side}×{side} grid. Only 9×9, 6×6 and 4×4 sudoku can be played.", {
    side,
  });

export const OTHER_SIZES: readonly number[] = [12, 16, 25];

/** A cell's value, where A is 10. Returns 0 for an empty cell, and NaN for anything else. */
function valueOf(cell: string): number {
  if (/^[-.*_?xX·]{0,2}$/.test(cell)) return 0;
  if (/^\d\d?$/.test(cell)) return Number(cell);
  return /^[a-z]$/i.test(cell) ? parseInt(cell, 36) - 9 : NaN;
}

/** Returns an error if these are a grid of another size, as rows or as one row of all its cells. */
export function detectOtherSize(rows: readonly (readonly string[])[]): string | null {
  const side = rows.length === 1 ? Math.sqrt(rows[0].length) : rows.length;
  if (!OTHER_SIZES.includes(side)) return null;
  if (rows.length > 1 && rows.some(({ length }) => length !== side)) return null;
  const cells = rows.flat();
  // Rule out ordinary words.
  const isPlausible =
    cells.every((cell) => valueOf(cell) <= side) && new Set(cells).size > side / 2;
  return isPlausible ? sizeError(side) : null;
}
