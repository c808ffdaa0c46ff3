import { phrase, t } from "../../words/words";
import type { ErrorReading, Reading } from "./cells";
import { filterFindings, FindingFilter } from "./filter-findings";
import type { Finding, Recogniser } from "./recogniser";
import { candidateGrid, candidateLine } from "./recognisers/candidates";
import { delimitedTable } from "./recognisers/delimited-table";
import { fPuzzlesLink } from "./recognisers/f-puzzles";
import { htmlTable } from "./recognisers/html-table";
import { ignoredLine } from "./recognisers/ignored-lines";
import { json } from "./recognisers/json";
import { ksudokuSave } from "./recognisers/ksudoku";
import { customLink, referenceLink } from "./recognisers/seedoku-links";
import { compactLine, separatedLine } from "./recognisers/one-line";
import { openSudokuGames } from "./recognisers/open-sudoku";
import { printedMatrix } from "./recognisers/printed-matrix";
import { rows } from "./recognisers/rows";
import { hodokuLine, savedSection } from "./recognisers/saved-games";
import { sideBySide } from "./recognisers/side-by-side";
import { sourceList } from "./recognisers/source-list";
import { sudokuWikiLink } from "./recognisers/sudoku-wiki";
import { killerKeywords, otherSize, otherVariant, pdf } from "./recognisers/variants";
import { wrapped } from "./recognisers/wrapped";
import { Scanner } from "./scanner";

export { MAX_PIECE_LENGTH } from "./lines";

/** All supported formats. The first match wins, so strict formats come before lenient ones. */
const RECOGNISERS: readonly Recogniser[] = [
  pdf,
  json,
  savedSection,
  ignoredLine,
  customLink,
  fPuzzlesLink,
  sudokuWikiLink,
  openSudokuGames,
  ksudokuSave,
  hodokuLine,
  compactLine,
  referenceLink,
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
  separatedLine,
  rows,
  killerKeywords,
];

export const NO_PUZZLE = phrase(
  "No puzzle was found. A puzzle is 81, 36 or 16 squares, on one line or in rows, with a dot or a 0 for each empty square.",
);

/**
 * Reads puzzles from a stream of text, buffering as little as possible. A puzzle is returned as
 * soon as it is complete. Saved progress below it arrives as a second reading, marked `continues`.
 */
export class PuzzleReader {
  readonly #scanner = new Scanner(RECOGNISERS);
  readonly #filter = new FindingFilter();

  feed(text: string): Reading[] {
    return this.#filter.feed(this.#scanner.feed(text));
  }

  end(): Reading[] {
    return [...this.#filter.feed(this.#scanner.end()), ...this.#filter.end()];
  }
}

/** Runs the recognisers on a text, without filtering the results. */
export function scanText(text: string): Finding[] {
  const scanner = new Scanner(RECOGNISERS);
  return [...scanner.feed(text), ...scanner.end()];
}

/** Returns every puzzle in a text, and an error for each malformed one. */
export const readPuzzles = (text: string): Reading[] => filterFindings(scanText(text));

export const describeError = ({ line, error }: ErrorReading): string =>
  t("Line {line}: {error}", { line, error });
