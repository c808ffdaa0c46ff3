import type { Clues } from "../puzzle-text";
import { fPuzzlesLinkTo, type Progress } from "./write-f-puzzles";
import { digitsOf } from "../digit-set";
import { type Grid, toLine } from "../grid";
import { boxWidthOf, isVariant } from "../rules";

export const FORMAT_NAMES = ["line", "boxed", "sdk", "csv", "json", "fpuzzles"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A file is `open`, then its grids with `between` between them, then `close`. */
interface Format {
  readonly extension: string;
  readonly open: string;
  readonly grid: (puzzle: Clues) => string;
  /** The same with a game's entries and marks, if the format can hold them. */
  readonly game?: (puzzle: Clues, progress: Progress) => string;
  readonly between: string;
  readonly close: string;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

const rowsOf = <Item>(cells: readonly Item[]): Item[][] => chunks(cells, Math.sqrt(cells.length));

/** A text for each cell, lined up in a frame that shows the boxes. */
export function inFrame(texts: readonly string[]): string {
  const rows = rowsOf(texts);
  const boxWidth = boxWidthOf(rows.length);
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map((row) => {
    const padded = row.map((text, column) => text.padEnd(widthOf(column)));
    return `| ${chunks(padded, boxWidth)
      .map((box) => box.join(" "))
      .join(" | ")} |`;
  });
  const rule = lines[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [rule, ...chunks(lines, rows.length / boxWidth).flatMap((band) => [...band, rule])].join(
    "\n",
  );
}

const rowsAs = (row: (digits: Grid) => string) => (grid: Grid) => rowsOf(grid).map(row).join("\n");
const PARAGRAPHS = { open: "", between: "\n\n", close: "\n" };

const stateOf = (grid: Grid, { entries }: Progress): Grid =>
  grid.map((given, cell) => given || entries[cell]);

function sdkGame({ givens: grid }: Clues, progress: Progress): string {
  const rows = rowsAs(toLine);
  const marks = rowsAs((row) => row.map((set) => digitsOf(set).join("")).join(","))(progress.marks);
  return [
    "[Puzzle]",
    rows(grid),
    "[State]",
    rows(stateOf(grid, progress)),
    "[PencilMarks]",
    marks,
  ].join("\n");
}

const jsonGame = ({ givens: grid }: Clues, progress: Progress): string =>
  JSON.stringify({
    givens: rowsOf(grid),
    state: rowsOf(stateOf(grid, progress)),
    notes: rowsOf(progress.marks.map(digitsOf)),
  });

/** Digits alone would lose a variant's rules. */
export const toLineOrLink = (puzzle: Clues): string =>
  isVariant(puzzle.rules) ? fPuzzlesLinkTo(puzzle) : toLine(puzzle.givens);

export const canWrite = ({ rules }: Pick<Clues, "rules">, name: FormatName): boolean =>
  !isVariant(rules) || name === "line" || name === "fpuzzles";

export const CANNOT_WRITE = "That format can't hold this puzzle's rules. Use fpuzzles.";

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  fpuzzles: {
    ...PARAGRAPHS,
    extension: "txt",
    grid: fPuzzlesLinkTo,
    game: fPuzzlesLinkTo,
    between: "\n",
  },
  line: { ...PARAGRAPHS, extension: "txt", grid: toLineOrLink, between: "\n" },
  boxed: {
    ...PARAGRAPHS,
    extension: "txt",
    grid: ({ givens }) => inFrame(toLine(givens).split("")),
  },
  sdk: {
    ...PARAGRAPHS,
    extension: "sdk",
    grid: ({ givens }) => rowsAs(toLine)(givens),
    game: sdkGame,
  },
  csv: {
    ...PARAGRAPHS,
    extension: "csv",
    grid: ({ givens }) => rowsAs((row) => row.join(",").replaceAll("0", ""))(givens),
  },
  json: {
    extension: "json",
    open: "[\n  ",
    grid: ({ givens }) => JSON.stringify(rowsOf(givens)),
    game: jsonGame,
    between: ",\n  ",
    close: "\n]\n",
  },
};

export function writePuzzles(puzzles: readonly Clues[], name: FormatName): string {
  const { open, grid, between, close } = FORMATS[name];
  return open + puzzles.map((puzzle) => grid(puzzle)).join(between) + close;
}

/** One puzzle, with as much of its progress as the format can hold. */
export function writeGame(puzzle: Clues, progress: Progress | null, name: FormatName): string {
  const { open, game, close } = FORMATS[name];
  return progress && game ? open + game(puzzle, progress) + close : writePuzzles([puzzle], name);
}
