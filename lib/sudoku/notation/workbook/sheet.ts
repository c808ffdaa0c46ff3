import { phrase, say } from "../../../words/words";

/** Its message is shown to the player. */
export class WorkbookError extends Error {}

export const TOO_LARGE = phrase(
  "This workbook is too large. Copy the puzzles to a new one, or save them as .csv.",
);

/** Limits for the whole workbook. A tiny file can name a distant cell, or repeat a long text. */
const LIMITS = { sheets: 1000, area: 2_000_000, characters: 16_000_000 };
/** Empty cells matter only near a grid, and a sheet may have styled a million of them. */
const EMPTY_CELLS_KEPT = { rows: 1000, columns: 100 };
/** Room for a grid whose last rows or columns are empty, and so not in the file. */
const MARGIN = 2;

export interface Sheet {
  readonly name: string;
  readonly rows: (string | undefined)[][];
}

/** Collects a workbook's cells, and refuses one that outgrows the limits. */
export class SheetCollector {
  readonly #all: (Sheet & { height: number; width: number })[] = [];
  #area = 0;
  #characters = 0;

  begin(name: string): void {
    if (this.#all.push({ name, rows: [], height: 0, width: 0 }) > LIMITS.sheets)
      throw new WorkbookError(say(TOO_LARGE));
  }

  put(row: number, column: number, text: string): void {
    const sheet = this.#all.at(-1);
    if (!sheet || !(row >= 0 && column >= 0)) return;
    if (text === "" && (row >= EMPTY_CELLS_KEPT.rows || column >= EMPTY_CELLS_KEPT.columns)) return;
    if (text !== "") {
      this.#area -= sheet.height * sheet.width;
      sheet.height = Math.max(sheet.height, row + 1 + MARGIN);
      sheet.width = Math.max(sheet.width, column + 1 + MARGIN);
      this.#area += sheet.height * sheet.width;
    }
    this.#characters += text.length + 1;
    if (this.#area > LIMITS.area || this.#characters > LIMITS.characters)
      throw new WorkbookError(say(TOO_LARGE));
    (sheet.rows[row] ??= [])[column] = text;
  }

  /** Returns each sheet as a full rectangle, from A1 to just past its last value. */
  all(): Sheet[] {
    return this.#all.map(({ name, rows, height, width }) => ({
      name,
      rows: Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, column) => rows.at(row)?.[column]),
      ),
    }));
  }
}
