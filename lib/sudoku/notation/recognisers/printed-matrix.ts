import { normaliseCell, isCell, readRows } from "../cells";
import type { Lookahead, Match } from "../recogniser";
import { readWordGrids, splitLabel, MIN_ROW_LENGTH } from "../word-rows";

function rowOf(text: string): ReturnType<typeof splitLabel> {
  if (text.length < MIN_ROW_LENGTH) return null;
  const words = text.replace(/^\s{0,20}(\[\d),\]/, "$1]").split(/[\s|,;&]+|\\\\(?: ?\\hline)?/);
  const row = splitLabel(words.filter((word) => word !== ""));
  const cells = row?.cells.map(normaliseCell);
  return cells?.every(isCell) ? { ...row, cells } : null;
}

/** A matrix as NumPy, pandas, R or MATLAB print one: numbers in any form, perhaps with an index and a header. */
export function printedMatrix(ahead: Lookahead): Match | null {
  const found = readWordGrids(ahead, rowOf);
  return (
    found && {
      length: found.length,
      findings: found.grids.map((rows) => readRows(rows, rows[0].line)),
    }
  );
}
