import { t } from "../../../words/words";
import { ALL_DIGITS } from "../../digit-set";
import { withProgress } from "../filter-findings";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";

/* SudokuWiki's packed links: two characters a cell, in base 36. 1 to 9 are givens, 10 to 18 entries, and the rest marks. */

const PACKED = /(?:\bbd=|^\s*)S9B([0-9a-z]*)/gi;
const [LAST_GIVEN, LAST_ENTRY] = [9, 18];

function gameIn(packed: string, line: number): Finding {
  const values = (packed.match(/../g) ?? []).map((pair) => parseInt(pair, 36));
  if (packed.length !== 2 * 81 || values.some((value) => value > LAST_ENTRY + ALL_DIGITS))
    return { line, error: t("This SudokuWiki link can't be read. It may have been cut short.") };
  return withProgress(
    { line, grid: values.map((value) => (value <= LAST_GIVEN ? value : 0)) },
    values.map((value) => (value > LAST_GIVEN && value <= LAST_ENTRY ? value - LAST_GIVEN : 0)),
    values.map((value) => Math.max(0, value - LAST_ENTRY)),
  );
}

export const sudokuWikiLink: Recogniser = onOneLine(({ text, number }) =>
  text.includes("S9B")
    ? Array.from(text.matchAll(PACKED), ([, packed]) => gameIn(packed, number))
    : [],
);
