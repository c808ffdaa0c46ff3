import { fail, ok, type Result } from "../../../basics/result";
import { list, phrase, type Phrase, say, t } from "../../../words/words";
import { hasSoundCages, hasSoundRegions } from "../../puzzle-text";
import { isJigsaw, PLAIN_RULES, type Cage, type Rules, type Size } from "../../rules";

/* The rules in an f-puzzles link: those that can be played are read, and any others are named. */

export type Fields = Readonly<Partial<Record<string, unknown>>>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? { ...value } : {};
const holdsSomething = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value);
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Any other field that is not empty is an extra rule. */
const KNOWN_FIELDS = [
  "size",
  "grid",
  "diagonal+",
  "diagonal-",
  "killercage",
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

/** An extra rule may appear only in the puzzle's description. A word is harmless if the link has that rule. */
const RULE_WORDS: readonly (readonly [RegExp, isExplained: (rules: Rules) => boolean])[] = [
  [
    /\b(?:knight|king|thermo|arrow|consecutive|dots?\b|circle|even\b(?! if| when| though)|odd)/i,
    () => false,
  ],
  [/\badjacent/i, isJigsaw],
  [/\b(?:cage|sum)/i, ({ cages }) => cages.length > 0],
  [/\bdiagonal/i, ({ diagonals }) => diagonals],
];

function cageOf({ cells, value }: Fields, size: Size): Cage {
  const cellOf = (name: unknown): number => {
    const [, row, column] = (/^R([1-9])C([1-9])$/i.exec(String(name)) ?? []).map(Number);
    return column <= size ? size * (row - 1) + column - 1 : Infinity;
  };
  const sum = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  return {
    cells: itemsOf(cells)
      .map(cellOf)
      .sort((a, b) => a - b),
    sum: /^\d{0,2}$/.test(sum) ? Number(sum) : Infinity,
  };
}

function otherRulesOf(puzzle: Fields, cells: readonly Fields[], rules: Rules): string[] {
  const named = Object.keys(puzzle)
    .filter((name) => !KNOWN_FIELDS.includes(name) && holdsSomething(puzzle[name]))
    .map((name) =>
      say(
        (Object.hasOwn(RULE_NAMES, name) ? RULE_NAMES[name] : undefined) ??
          phrase("the rule “{name}”", { name: name.slice(0, 20) }),
      ),
    );
  if (Boolean(puzzle["diagonal+"]) !== Boolean(puzzle["diagonal-"]))
    named.push(t("only one diagonal"));
  if (!hasSoundRegions(rules)) named.push(t("regions of unequal size"));
  if (!hasSoundCages(rules)) named.push(t("overlapping or unusual cages"));
  if (cells.some(({ givenPencilMarks }) => holdsSomething(givenPencilMarks)))
    named.push(t("given notes"));
  const words = typeof puzzle.ruleset === "string" ? puzzle.ruleset : "";
  const isInWords = RULE_WORDS.some(
    ([word, isExplained]) => word.test(words) && !isExplained(rules),
  );
  return named.length === 0 && isInWords
    ? [t("rules of its own")]
    : [...new Set(named)].slice(0, 8);
}

export function rulesIn(puzzle: Fields, cells: readonly Fields[], size: Size): Result<Rules> {
  const rules = {
    size,
    regions: PLAIN_RULES[size].regions.map((box, cell) => {
      const region = cells.at(cell)?.region;
      return region === undefined ? box : typeof region === "number" ? region : -1;
    }),
    diagonals: Boolean(puzzle["diagonal+"]),
    cages: itemsOf(puzzle.killercage).map((cage) => cageOf(fieldsOf(cage), size)),
  };
  const others = otherRulesOf(puzzle, cells, rules);
  return others.length === 0
    ? ok(rules)
    : fail(
        t(
          "This looks like a sudoku with {rules}. Only diagonals, jigsaw regions and killer cages can be played.",
          {
            rules: list(others),
          },
        ),
      );
}
