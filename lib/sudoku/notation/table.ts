import { phrase, say } from "../../words/words";
import { conflictsOf } from "../candidates";
import {
  isCell,
  isNumbering,
  normaliseCell,
  readCells,
  readOtherSize,
  type Reading,
} from "./cells";

/* Finds grids in a table that may have titles, headers and margins. Used for text, HTML and workbooks. */

/** A cell that the file doesn't mention is undefined, and one that it leaves empty is "". */
type Table = readonly (readonly (string | undefined)[] | undefined)[];

/** Offsets of a grid's nine rows or columns: adjacent, or with an empty one between boxes. */
const TOGETHER = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SPACED = [0, 1, 2, 4, 5, 6, 8, 9, 10];
const SHAPES = [
  [9, 9],
  [9, 11],
  [11, 9],
  [11, 11],
] as const;
const MIN_VALUES = 10;
const UNCLEAR = phrase(
  "A row or column at the grid's edge is empty, so it is unclear where the grid begins. Write 0 in its empty corners.",
);

interface Area {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** A possible position for a grid. Its weight is the number of the table's values that it explains. */
interface Spot extends Area {
  readonly weight: number;
}

const rowsOf = ({ top, height }: Area): number[] =>
  (height === 9 ? TOGETHER : SPACED).map((row) => top + row);
const columnsOf = ({ left, width }: Area): number[] =>
  (width === 9 ? TOGETHER : SPACED).map((column) => left + column);
const cellsAt = (
  table: Table,
  rows: readonly number[],
  columns: readonly number[],
): (string | undefined)[] => rows.flatMap((row) => columns.map((column) => table[row]?.[column]));
const cellsOf = (table: Table, area: Area): (string | undefined)[] =>
  cellsAt(table, rowsOf(area), columnsOf(area));

type Count = (top: number, left: number, height: number, width: number) => number;

/** Counts matching cells in any rectangle in constant time, using a summed-area table. */
function counter(table: Table, tableWidth: number, isOfKind: (cell: string) => boolean): Count {
  const stride = tableWidth + 1;
  const sums = new Int32Array((table.length + 1) * stride);
  for (let row = 0; row < table.length; row++) {
    let inRow = 0;
    for (let column = 0; column < tableWidth; column++) {
      const cell = table[row]?.[column];
      if (cell && isOfKind(cell)) inRow++;
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + inRow;
    }
  }
  const sum = (row: number, column: number): number =>
    row < 0 || column < 0
      ? 0
      : sums[Math.min(row, table.length) * stride + Math.min(column, tableWidth)];
  return (top, left, height, width) =>
    sum(top + height, left + width) -
    sum(top, left + width) -
    sum(top + height, left) +
    sum(top, left);
}

/** Finds areas that hold mostly values, and have only labels just outside them. */
function spotsIn(table: Table, tableWidth: number, values: Count): Spot[] {
  const words = counter(table, tableWidth, (cell) => !isCell(cell));
  // Allow a few stray values: a title may hold a number, and totals may be single digits.
  const isClear = (...side: Parameters<Count>): boolean =>
    values(...side) <= Math.max(Math.min(1, words(...side)), words(...side) - 2);

  function weightOf(top: number, left: number, height: number, width: number): number {
    const inside = values(top, left, height, width);
    if (inside < MIN_VALUES || words(top, left, height, width) > 1) return 0;
    if (!isClear(top + height, left, 1, width) || !isClear(top, left + width, height, 1)) return 0;
    // Don't take a title for an empty row of the grid. A row label may stand beside an empty row.
    const isTitle = (row: number): boolean =>
      values(row, left, 1, width) === 0 && words(row, 0, 1, left) > 0;
    if ((isTitle(top) || isTitle(top + height - 1)) && words(top, left - 1, height, 1) < 9)
      return 0;
    const inSpacers =
      (height === 9 ? 0 : values(top + 3, left, 1, width) + values(top + 7, left, 1, width)) +
      (width === 9 ? 0 : values(top, left + 3, height, 1) + values(top, left + 7, height, 1));
    if (inSpacers > 0) return 0;
    const area = { top, left, height, width };
    const [above, beside] = [values(top - 1, left, 1, width), values(top, left - 1, height, 1)];
    const isEdged =
      (isClear(top - 1, left, 1, width) ||
        (above === 9 && isNumbering(cellsAt(table, [top - 1], columnsOf(area))))) &&
      (isClear(top, left - 1, height, 1) ||
        (beside === 9 && isNumbering(cellsAt(table, rowsOf(area), [left - 1]))));
    return isEdged ? inside + (above === 9 ? 9 : 0) + (beside === 9 ? 9 : 0) : 0;
  }

  const spots: Spot[] = [];
  for (const [height, width] of SHAPES)
    for (let top = 0; top + height <= table.length; top++)
      for (let left = 0; left + width <= tableWidth; left++) {
        const weight = weightOf(top, left, height, width);
        if (weight > 0) spots.push({ top, left, height, width, weight });
      }
  return spots;
}

const overlap = (a: Area, b: Area): boolean =>
  a.top < b.top + b.height &&
  b.top < a.top + a.height &&
  a.left < b.left + b.width &&
  b.left < a.left + a.width;

/** Groups overlapping positions, from top to bottom. Each group holds one grid's heaviest positions. */
function groupOverlapping(spots: readonly Spot[]): Spot[][] {
  const all: Spot[][] = [];
  // Index the groups by region, to avoid a search of all of them for each position.
  const filed = new Map<string, Spot[][]>();
  const keyOf = ({ top, left }: Area, down = 0, across = 0): string =>
    `${Math.floor(top / 11) + down} ${Math.floor(left / 11) + across}`;
  for (const spot of [...spots].sort((a, b) => b.weight - a.weight)) {
    const rivals = [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].flatMap((across) => filed.get(keyOf(spot, down, across)) ?? []))
      .find(([first]) => overlap(first, spot));
    if (!rivals) {
      const own = [spot];
      all.push(own);
      filed.set(keyOf(spot), [...(filed.get(keyOf(spot)) ?? []), own]);
    } else if (rivals[0].weight === spot.weight) rivals.push(spot);
  }
  return all.sort(([a], [b]) => (Math.abs(a.top - b.top) < 5 ? a.left - b.left : a.top - b.top));
}

const readAt = (table: Table, spot: Spot, line: number): Reading =>
  readCells(
    cellsOf(table, spot).map((cell) => cell ?? ""),
    line,
  );

/** Tie-breakers for the position of a grid with an empty edge, the most reliable first. */
const PREFERENCES: readonly ((table: Table, spot: Spot) => boolean)[] = [
  (table, spot) => "grid" in readAt(table, spot, 0),
  (table, spot) => {
    const reading = readAt(table, spot, 0);
    return "grid" in reading && conflictsOf(reading.grid).length === 0;
  },
  (_, { height, width }) => height === 9 && width === 9,
  // A workbook lists empty cells if they have borders.
  (table, spot) => !cellsOf(table, spot).includes(undefined),
  (_, { top, left }) => top === 0 && left === 0,
];

function likeliest(table: Table, rivals: Spot[]): Spot[] {
  return PREFERENCES.reduce((left, prefers) => {
    const preferred = left.length === 1 ? left : left.filter((spot) => prefers(table, spot));
    return preferred.length > 0 ? preferred : left;
  }, rivals);
}

/** Reads a table that holds only a grid of another size, and titles. */
function otherSizeIn(table: Table, line: number): Reading | null {
  const isValue = (cell = ""): boolean => cell.length > 0 && cell.length < 3;
  const written = table.flatMap((row, index) => (row?.some(isValue) ? [{ row, index }] : []));
  if (written.length === 0 || written.length > 25) return null;
  const squareAt = (rows: Table, left: number): Reading | null =>
    readOtherSize(
      Array.from(rows, (row) => Array.from(rows, (_, column) => row?.[left + column] ?? "")),
      line,
    );
  const left = Math.min(...written.map(({ row }) => row.findIndex(isValue)));
  const right = Math.max(...written.map(({ row }) => row.findLastIndex(isValue)));
  const rows = table.slice(written[0].index, written[written.length - 1].index + 1);
  // A small grid often has an empty edge, which only a table of just its size can show.
  const isWhole = table.length < 9 && table.every((row) => row?.length === table.length);
  if (isWhole) return squareAt(table, 0);
  return rows.length === right - left + 1 ? squareAt(rows, left) : null;
}

interface TableReading {
  readonly readings: Reading[];
  /** The grids explain all of the table's values, except a stray number in a title. */
  readonly isComplete: boolean;
}

/** `lineOf` gives the line on which a row stands. */
export function readTable(raw: Table, lineOf: (row: number) => number): TableReading {
  const table = raw.map((row) => row?.map((cell) => cell && normaliseCell(cell)));
  const other = otherSizeIn(table, lineOf(0));
  if (other) return { readings: [other], isComplete: true };

  const width = table.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
  const values = counter(table, width, isCell);
  const grids = groupOverlapping(spotsIn(table, width, values));
  const readings = grids.map((rivals) => {
    const [spot, ...others] = likeliest(table, rivals);
    const line = lineOf(spot.top);
    return others.length === 0 ? readAt(table, spot, line) : { line, error: say(UNCLEAR) };
  });
  const leftOver = grids.reduce(
    (left, [{ weight }]) => left - weight,
    values(0, 0, table.length, width),
  );
  return { readings, isComplete: grids.length > 0 && leftOver <= 2 * grids.length };
}
