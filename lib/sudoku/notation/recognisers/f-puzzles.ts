import lzString from "lz-string";
import { list, phrase, type Phrase, say, t } from "../../../words/words";
import { PLAIN_RULES, type Rules, sizeWith } from "../../rules";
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

/** Any other field that is not empty is an extra rule. */
const CLASSIC_FIELDS = [
  "size",
  "grid",
  "title",
  "author",
  "ruleset",
  "solution",
  "disabledlogic",
  "truecandidatesoptions",
  "highlightConflicts",
];
const DRAWN = phrase("drawn clues");
const RULE_NAMES: Readonly<Partial<Record<string, Phrase>>> = {
  "diagonal+": phrase("diagonals"),
  "diagonal-": phrase("diagonals"),
  killercage: phrase("killer cages"),
  littlekillersum: phrase("little killer sums"),
  sandwichsum: phrase("sandwich sums"),
  thermometer: phrase("thermometers"),
  arrow: phrase("arrows"),
  antiknight: phrase("the anti-knight rule"),
  antiking: phrase("the anti-king rule"),
  difference: phrase("Kropki dots"),
  ratio: phrase("Kropki dots"),
  line: DRAWN,
  circle: DRAWN,
  rectangle: DRAWN,
  text: DRAWN,
  cage: DRAWN,
};
/** An extra rule may appear only in the puzzle's description. */
const RULE_WORDS =
  /\b(?:knight|king|cage|thermo|arrow|diagonal|sum|consecutive|adjacent|dot|circle|even|odd)/i;

type Fields = Readonly<Partial<Record<string, unknown>>>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? { ...value } : {};
const holdsSomething = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value);

function otherRulesOf(puzzle: Fields, cells: readonly Fields[], { regions }: Rules): string[] {
  const named = Object.keys(puzzle)
    .filter((name) => !CLASSIC_FIELDS.includes(name) && holdsSomething(puzzle[name]))
    .map((name) =>
      say(
        (Object.hasOwn(RULE_NAMES, name) ? RULE_NAMES[name] : undefined) ??
          phrase("the rule “{name}”", { name: name.slice(0, 20) }),
      ),
    );
  if (cells.some(({ region }, cell) => region !== undefined && region !== regions[cell]))
    named.push(t("jigsaw regions"));
  if (cells.some(({ givenPencilMarks }) => holdsSomething(givenPencilMarks)))
    named.push(t("given notes"));
  const isInWords = typeof puzzle.ruleset === "string" && RULE_WORDS.test(puzzle.ruleset);
  return named.length === 0 && isInWords
    ? [t("rules of its own")]
    : [...new Set(named)].slice(0, 8);
}

function unpacked(packed: string): Fields {
  try {
    return fieldsOf(JSON.parse(lzString.decompressFromBase64(decodeURIComponent(packed))));
  } catch {
    return {};
  }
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
  const rules = otherRulesOf(puzzle, cells, PLAIN_RULES[size]);
  if (rules.length > 0)
    return {
      line,
      error: t(
        "This looks like a sudoku with {rules}. Only plain 9×9, 6×6 and 4×4 sudoku can be played.",
        {
          rules: list(rules),
        },
      ),
    };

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
  return "error" in entries ? entries : withProgress(givens, entries.grid, marks);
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
