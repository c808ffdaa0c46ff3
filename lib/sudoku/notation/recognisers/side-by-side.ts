import { isCell, readRows } from "../cells";
import { withoutLeadingSolution } from "../filter-findings";
import type { Lookahead, Match } from "../recogniser";
import { isBorder, readWordGrids } from "../word-rows";

const MAX_GRIDS = 6;

/** A row of each grid, with a space or a bar where one ends. */
function rowOf(text: string): { cells: string[] } | null {
  if (text.length < 19 || isBorder(text)) return null;
  const cells: string[] = [];
  for (const word of text.replace(/[-=]{1,3}>|→/g, " ").split(/[\s|]+/)) {
    if ((cells.length % 9) + word.length > 9) return null;
    cells.push(...Array.from(word));
  }
  const count = cells.length / 9;
  return Number.isInteger(count) && count > 1 && count <= MAX_GRIDS && cells.every(isCell)
    ? { cells }
    : null;
}

/** Grids next to each other, such as a puzzle and its solution. */
export function sideBySide(ahead: Lookahead): Match | null {
  const found = readWordGrids(ahead, rowOf);
  if (
    !found?.grids.every((rows) => rows.every(({ cells }) => cells.length === rows[0].cells.length))
  )
    return null;
  const findings = found.grids.flatMap((rows) =>
    withoutLeadingSolution(
      Array.from({ length: rows[0].cells.length / 9 }, (_, grid) =>
        readRows(
          rows.map(({ line, cells }) => ({ line, cells: cells.slice(9 * grid, 9 * grid + 9) })),
          rows[0].line,
        ),
      ),
    ),
  );
  return { length: found.length, findings };
}
