import type { Grid } from "../grid";
import { type BlockLine, classify, readBlock, withoutRules } from "./block";
import { plainText, type Reading } from "./cells";
import { readJson } from "./json";
import { readLine } from "./one-line";

/** The most that is ever held at once: a line, or a JSON document. A file of lines may be any size. */
export const MAX_PIECE_LENGTH = 4 * 1024 * 1024;
const MAX_BLOCK_LINES = 900;
const TOO_LONG = `A line or a JSON document can be at most ${MAX_PIECE_LENGTH / 1024 / 1024} million characters long.`;

export const NO_PUZZLE =
  "No puzzle was found. A puzzle is 81 cells, on one line or in nine rows, with a dot or a 0 for each empty cell.";

const COMMENT = /^\s*(?:#(?!\d+[\s:.)]|[\d#]{8})|\/\/|%|<!--)/;
const SECTION = /^\s*\[([a-z ]{3,30})\]\s*$/i;
const JSON_START = /^\s*(?:\{|\[\s*(?:[[{"\d-]|null|$))/;

const solves = (solution: Grid, puzzle: Grid): boolean =>
  !solution.includes(0) &&
  puzzle.includes(0) &&
  puzzle.every((given, cell) => given === 0 || given === solution[cell]);

/** Finds puzzles in text that is fed to it piece by piece, holding no more than it must. */
export class PuzzleReader {
  #line = 0;
  #partial = "";
  #afterReturn = false;
  #halted = false;
  #begun = false;
  #json: { lines: string[]; length: number } | null = null;
  #block: BlockLine[] = [];
  #doubleSpaced = false;
  #skippingSection = false;
  #previous: Grid | null = null;
  #found: Reading[] = [];

  /** `depth` counts the JSON strings that the text is inside of. */
  constructor(private readonly depth = 0) {}

  feed(text: string): Reading[] {
    if (this.#halted || text === "") return [];
    const lines = (this.#afterReturn ? text.replace(/^\n/, "") : text).split(
      /\r\n|[\n\r\u2028\u2029\f]/,
    );
    this.#afterReturn = text.endsWith("\r");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) this.#take(line);
    if (this.#partial.length > MAX_PIECE_LENGTH) this.#take(this.#partial);
    return this.#found.splice(0);
  }

  end(): Reading[] {
    if (this.#partial !== "") this.#take(this.#partial);
    if (this.#json && !this.#halted) {
      const { lines } = this.#json;
      this.#line -= lines.length;
      if (!this.#tryJson(lines.join("\n"), this.#line + 1)) this.#readAsText(lines);
    }
    this.#closeBlock();
    return this.#found.splice(0);
  }

  #take(line: string): void {
    if (this.#halted) return;
    this.#line++;
    if (line.length + (this.#json?.length ?? 0) > MAX_PIECE_LENGTH) {
      this.#halted = true;
      this.#found.push({ line: this.#line, error: TOO_LONG });
      return;
    }
    const text = plainText(line);
    if (!this.#begun && this.depth === 0 && JSON_START.test(text)) {
      // A document on each line needs no holding.
      if (text.length > 81 && this.#tryJson(text, this.#line)) return;
      this.#json = { lines: [], length: 0 };
    }
    this.#begun ||= text.trim() !== "" && !COMMENT.test(text) && !text.startsWith("```");
    if (!this.#json) return this.#read(text, this.#line);
    this.#json.lines.push(text.startsWith("```") ? "" : text);
    this.#json.length += text.length + 1;
  }

  /** What only looked like JSON may be a list in some programming language. */
  #readAsText(lines: readonly string[]): void {
    const line = this.#line + 1;
    for (const text of lines) this.#read(text, ++this.#line);
    this.#closeBlock();
    if (this.#found.length === 0)
      this.#found.push({ line, error: "This begins like JSON, but is not valid JSON." });
  }

  #tryJson(text: string, line: number): boolean {
    const readings = readJson(text, line, (inner) => readPuzzles(inner, this.depth + 1));
    this.#emit(readings ?? []);
    return readings !== null;
  }

  #read(text: string, line: number): void {
    if (text === "" && this.#block.length === 0) return;
    const section = SECTION.exec(text)?.[1];
    if (section) this.#skippingSection = /state|solution|pencil|candidates|colou?r/i.test(section);
    if (this.#skippingSection || COMMENT.test(text)) return this.#closeWholeGrids();

    const whole = readLine(text, line);
    if (whole.length > 0) {
      this.#closeBlock();
      const [first, second] = whole;
      const solutionFirst =
        whole.length === 2 &&
        "grid" in first &&
        "grid" in second &&
        solves(first.grid, second.grid);
      return this.#emit(solutionFirst ? [second] : whole);
    }
    const rows = this.#rowsWaiting();
    const kind = text.length > 200 ? "text" : classify(text, line, rows > 0);
    if (kind === "frame") return;
    if (typeof kind === "object") {
      this.#block.push(kind);
      if (this.#block.length >= MAX_BLOCK_LINES) this.#closeBlock();
      return;
    }
    this.#doubleSpaced ||= rows === 1 && this.#block[0].cells.length === 9;
    const isWithinGrid = kind === "gap" && rows > 0 && (rows % 3 === 0 || this.#doubleSpaced);
    if (!isWithinGrid) this.#closeBlock();
  }

  /** How many rows an unfinished grid has so far. Only a block's first grid is told apart. */
  #rowsWaiting(): number {
    return (this.#block.length > 30 ? this.#block : withoutRules(this.#block)).length % 9;
  }

  #closeWholeGrids(): void {
    if (this.#rowsWaiting() === 0) this.#closeBlock();
  }

  #closeBlock(): void {
    this.#doubleSpaced = false;
    this.#emit(readBlock(this.#block.splice(0)));
  }

  /** A full grid that completes the puzzle before it is that puzzle's solution. */
  #emit(readings: readonly Reading[]): void {
    for (const reading of readings) {
      const grid = "grid" in reading ? reading.grid : null;
      if (!grid || !this.#previous || !solves(grid, this.#previous)) this.#found.push(reading);
      this.#previous = grid;
    }
  }
}

/** Every puzzle in a text, and an error for each thing that is nearly one. */
export function readPuzzles(text: string, depth = 0): Reading[] {
  const reader = new PuzzleReader(depth);
  return [...reader.feed(text), ...reader.end()];
}

export const describeError = ({ line, error }: { line: number; error: string }): string =>
  `Line ${line}: ${error}`;
