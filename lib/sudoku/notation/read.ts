import type { ErrorReading, Reading } from "./cells";
import type { Finding, Recogniser } from "./recogniser";
import { aside } from "./recognisers/aside";
import { candidateGrid, candidateLine } from "./recognisers/candidates";
import { delimitedTable } from "./recognisers/delimited-table";
import { fPuzzlesLink } from "./recognisers/f-puzzles";
import { htmlTable } from "./recognisers/html-table";
import { json } from "./recognisers/json";
import { ksudokuSave } from "./recognisers/ksudoku";
import { customLink, namingLink } from "./recognisers/links";
import { looseLine, unbrokenLine } from "./recognisers/one-line";
import { openSudokuGames } from "./recognisers/open-sudoku";
import { mentionOfCages, otherSize, otherVariant, pdf } from "./recognisers/other-kinds";
import { printedMatrix } from "./recognisers/printed-matrix";
import { rows } from "./recognisers/rows";
import { hodokuLine, savedSection } from "./recognisers/saved-games";
import { sideBySide } from "./recognisers/side-by-side";
import { sourceList } from "./recognisers/source-list";
import { sudokuWikiLink } from "./recognisers/sudoku-wiki";
import { wrapped } from "./recognisers/wrapped";
import { Scanner } from "./scanner";
import { sifted, Sifter } from "./sift";

export { MAX_PIECE_LENGTH } from "./lines";

/** Every way to write a puzzle. The first to match wins, so the strict come before the forgiving. */
const RECOGNISERS: readonly Recogniser[] = [
  pdf,
  json,
  savedSection,
  aside,
  customLink,
  fPuzzlesLink,
  sudokuWikiLink,
  openSudokuGames,
  ksudokuSave,
  hodokuLine,
  unbrokenLine,
  namingLink,
  otherVariant,
  htmlTable,
  candidateGrid,
  candidateLine,
  sourceList,
  printedMatrix,
  delimitedTable,
  sideBySide,
  wrapped,
  otherSize,
  looseLine,
  rows,
  mentionOfCages,
];

export const NO_PUZZLE =
  "No puzzle was found. A puzzle is 81 cells, on one line or in nine rows, with a dot or a 0 for each empty cell.";

/**
 * Finds puzzles in text that is fed to it piece by piece, holding no more than it must. A puzzle is given as
 * soon as it is whole, so progress that stands below it comes as another reading, which `continues` it.
 */
export class PuzzleReader {
  readonly #scanner = new Scanner(RECOGNISERS);
  readonly #sifter = new Sifter();

  feed(text: string): Reading[] {
    return this.#sifter.sift(this.#scanner.feed(text));
  }

  end(): Reading[] {
    return [...this.#sifter.sift(this.#scanner.end()), ...this.#sifter.end()];
  }
}

/** All that the recognisers find in a text, not yet sifted. */
export function findIn(text: string): Finding[] {
  const scanner = new Scanner(RECOGNISERS);
  return [...scanner.feed(text), ...scanner.end()];
}

/** Every puzzle in a text, and an error for each thing that is nearly one. */
export const readPuzzles = (text: string): Reading[] => sifted(findIn(text));

export const describeError = ({ line, error }: ErrorReading): string => `Line ${line}: ${error}`;
