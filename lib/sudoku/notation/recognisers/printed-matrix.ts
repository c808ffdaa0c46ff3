import { cellOf, isCell, readRows } from "../cells";
import type { Ahead, Match } from "../recogniser";
import { gridsOfRows, labelled, SHORTEST_ROW } from "../word-rows";

function rowOf(text: string): ReturnType<typeof labelled> {
  if (text.length < SHORTEST_ROW) return null;
  const words = text.replace(/^\s{0,20}(\[\d),\]/, "$1]").split(/[\s|,;&]+|\\\\(?: ?\\hline)?/);
  const row = labelled(words.filter((word) => word !== ""));
  const cells = row?.cells.map(cellOf);
  return cells?.every(isCell) ? { ...row, cells } : null;
}

/** A matrix as NumPy, pandas, R or MATLAB print one: numbers in any form, perhaps with an index and a header. */
export function printedMatrix(ahead: Ahead): Match | null {
  const found = gridsOfRows(ahead, rowOf);
  return (
    found && {
      length: found.length,
      findings: found.grids.map((rows) => readRows(rows, rows[0].line)),
    }
  );
}
