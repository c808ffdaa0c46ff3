import type { Credit } from "../../puzzle-text";
import { type Fields, fieldsOf, rulesIn } from "./f-puzzles-rules";
import lzString from "lz-string";
import { t } from "../../../words/words";
import { isVariant, sizeWith } from "../../rules";
import { shapeOf } from "../../shape";
import { parseDigitSet } from "../candidate-cells";
import { readSized } from "../cells";
import { withProgress } from "../filter-findings";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";
import { sizeError } from "../unsupported";

/* Reads f-puzzles links, which SudokuPad also uses. They hold JSON, compressed with lz-string. */

const PACKED = /(?:f-puzzles\.com\/?\?load=|[/=]fpuzzles)([\w+/=%-]+)/g;
const OTHER_LINK =
  /\b(?:f-puzzles\.com\/?\?id=|sudokupad\.app\/|crackingthecryptic\.com\/(?:sudoku|webapp)\/)(\S+)/;
/** lz-string's output can grow with the square of its input. */
const MAX_PACKED_LENGTH = 20_000;
const MAX_SHORT_LINK_LENGTH = 100;

function unpacked(packed: string): Fields {
  try {
    return fieldsOf(JSON.parse(lzString.decompressFromBase64(decodeURIComponent(packed))));
  } catch {
    return {};
  }
}

/** Each on one line, and short enough for a link. */
function creditIn(puzzle: Fields): Credit | undefined {
  const textOf = (value: unknown, most: number): string =>
    typeof value === "string"
      ? Array.from(value.replace(/[\s\p{Cc}]+/gu, " ").trim())
          .slice(0, most)
          .join("")
      : "";
  const credit = { title: textOf(puzzle.title, 60), author: textOf(puzzle.author, 40) };
  return credit.title + credit.author === "" ? undefined : credit;
}

function puzzleIn(packed: string, line: number): Finding {
  if (packed.length > MAX_PACKED_LENGTH)
    return {
      line,
      error: t("An f-puzzles link can be at most {limit} characters long.", {
        limit: MAX_PACKED_LENGTH,
      }),
    };
  const puzzle = unpacked(packed);
  if (!Array.isArray(puzzle.grid))
    return { line, error: t("This f-puzzles link can't be read. It may have been cut short.") };
  const size = sizeWith(puzzle.grid.length ** 2);
  if (!size) return { line, error: sizeError(puzzle.grid.length) };
  const cells = puzzle.grid.flat().map(fieldsOf);
  const rules = rulesIn(puzzle, cells, size);
  if (!rules.ok) return { line, error: rules.error };
  const credit = creditIn(puzzle);

  const digitsIf = (isGiven: boolean): string[] =>
    cells.map(({ value, given }) =>
      typeof value === "number" && Boolean(given) === isGiven ? String(value) : "",
    );
  const [givens, entries] = [true, false].map((isGiven) =>
    readSized(digitsIf(isGiven), size, line),
  );
  if ("error" in givens) return givens;
  const marks = cells.map(
    ({ centerPencilMarks, cornerPencilMarks }) =>
      parseDigitSet(JSON.stringify([centerPencilMarks, cornerPencilMarks])) &
      shapeOf(givens.grid).allDigits,
  );
  return "error" in entries
    ? entries
    : withProgress(
        {
          ...givens,
          ...(isVariant(rules.value) && { rules: rules.value }),
          ...(credit && { credit }),
        },
        entries.grid,
        marks,
      );
}

export const fPuzzlesLink: Recogniser = onOneLine(({ text, number: line }) => {
  if (!text.includes("/")) return [];
  const puzzles = Array.from(text.matchAll(PACKED), ([, packed]) => puzzleIn(packed, line));
  const rest = puzzles.length === 0 ? OTHER_LINK.exec(text)?.[1] : undefined;
  // SudokuPad also takes 81 digits, which are read like any others.
  if (rest === undefined || /[\d.]{81}/.test(text)) return puzzles;
  const error =
    rest.length <= MAX_SHORT_LINK_LENGTH
      ? t(
          "This short link holds no grid. Open it, and copy the puzzle or its long link from there.",
        )
      : t(
          "This link is in SudokuPad's own format. Only one that begins with fpuzzles can be read.",
        );
  // Inside a sentence, the link may only be the source of a grid nearby.
  return [{ line, error, ...(/\s/.test(text.trim()) && { role: "fallback" }) }];
});
