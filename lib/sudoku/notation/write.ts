import { type Grid, toLine } from "../grid";

export const FORMAT_NAMES = ["line", "boxed", "sdk", "csv", "json"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A file is `open`, then its grids with `between` between them, then `close`. */
interface Format {
  readonly extension: string;
  readonly open: string;
  readonly grid: (grid: Grid) => string;
  readonly between: string;
  readonly close: string;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function boxed(grid: Grid): string {
  const rule = "+-------+-------+-------+";
  const rows = chunks(Array.from(toLine(grid)), 9).map(
    (row) =>
      `| ${chunks(row, 3)
        .map((box) => box.join(" "))
        .join(" | ")} |`,
  );
  return [rule, ...chunks(rows, 3).flatMap((band) => [...band, rule])].join("\n");
}

const rowsAs = (row: (digits: Grid) => string) => (grid: Grid) =>
  chunks(grid, 9).map(row).join("\n");
const PARAGRAPHS = { open: "", between: "\n\n", close: "\n" };

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  line: { ...PARAGRAPHS, extension: "txt", grid: toLine, between: "\n" },
  boxed: { ...PARAGRAPHS, extension: "txt", grid: boxed },
  sdk: { ...PARAGRAPHS, extension: "sdk", grid: rowsAs(toLine) },
  csv: {
    ...PARAGRAPHS,
    extension: "csv",
    grid: rowsAs((row) => row.join(",").replaceAll("0", "")),
  },
  json: {
    extension: "json",
    open: "[\n  ",
    grid: (grid) => JSON.stringify(chunks(grid, 9)),
    between: ",\n  ",
    close: "\n]\n",
  },
};

export function writePuzzles(grids: readonly Grid[], name: FormatName): string {
  const { open, grid, between, close } = FORMATS[name];
  return open + grids.map(grid).join(between) + close;
}
