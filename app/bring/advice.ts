import type { DiagnoseResponse } from "@/lib/protocol/http";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { CELLS, rowOf } from "@/lib/sudoku/classic";
import { type Cell, countFilled, fromLine, type Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { phrase, say, sentences, t } from "@/lib/words/words";

/** What to do next about a grid that is not yet a puzzle. */
export interface Advice {
  readonly text: string;
  readonly ringed: readonly Cell[];
  /** The word that a screen reader gives them. */
  readonly flag?: "suspect" | "undecided";
  /** The grid that was probably meant. */
  readonly mended?: Grid;
  /** The possible grids, if more than one fits. */
  readonly choices?: readonly Grid[];
  /** Whether there is more to say once the player has said that no more givens are coming. */
  readonly awaitsEnd?: true;
  /** Whether it is a proper puzzle once the diagonals count. */
  readonly isDiagonal?: true;
}

const plainly = (text: string): Advice => ({ text, ringed: [] });
const suspecting = (ringed: readonly Cell[], text: string): Advice => ({
  text,
  ringed,
  flag: "suspect",
});

export const differingCells = (grids: readonly Grid[]): Cell[] =>
  CELLS.filter((cell) => grids.some((grid) => grid[cell] !== grids[0][cell]));

const PROBLEMS = {
  conflict: phrase("The underlined digits repeat."),
  none: phrase("No solution."),
  many: phrase("More than one solution."),
};

function onSlip(problem: string, { slip, typos }: DiagnoseResponse): Advice | undefined {
  if (!slip) return undefined;
  const choices = slip.choices?.map(fromLine);
  if (slip.kind === "missing") {
    const text = sentences(
      problem,
      slip.cells.length === 1
        ? t("A digit is probably missing from the ringed square.")
        : t("A digit is probably missing from one of the ringed squares."),
      typos.length > 0 && t("Or else a ringed digit is wrong."),
    );
    return { text, ringed: [...slip.cells, ...typos], flag: "undecided", choices };
  }
  const row = rowOf(slip.cells[0]) + 1;
  const guess = {
    mistyped:
      typos.length === 1
        ? t("Check the ringed digit: changing it would make this a puzzle.")
        : t("Check the ringed digits: changing one would make this a puzzle."),
    misplaced: t(
      "A digit in row {row} seems to be one square off. If not, check the other ringed digits.",
      { row },
    ),
    shifted: t("The digits seem to have slipped by one square, from row {row} on.", { row }),
  }[slip.kind];
  const mended = slip.mended === undefined ? undefined : fromLine(slip.mended);
  if (choices && choices.length > 1 && slip.kind !== "mistyped") {
    const text = sentences(
      problem,
      t(
        "Some digits seem to be out of place, and several corrections fit. Check the ringed squares, where they differ.",
      ),
    );
    return { text, ringed: differingCells(choices), flag: "undecided", choices };
  }
  return { ...suspecting(typos, sentences(problem, guess)), mended, choices };
}

/** Cages that cover the grid must add up to its total. */
function onSums({ size, cages }: Rules): string | false {
  const total = cages.reduce((all, { sum }) => all + sum, 0);
  const whole = (size * size * (size + 1)) / 2;
  const covered = cages.flatMap(({ cells, sum }) => (sum > 0 ? cells : []));
  return (
    covered.length === size * size &&
    total !== whole &&
    t("The cages add up to {total}, and should make {whole}. Check their sums.", { total, whole })
  );
}

/** While the grid `isUnfinished`, it reports only problems that more typing can't fix. */
export function adviceFor(
  grid: Grid,
  diagnosis: DiagnoseResponse | undefined,
  isUnfinished: boolean,
  rules?: Rules,
): Advice {
  const status = conflictsOf(grid, rules).length > 0 ? "conflict" : diagnosis?.status;
  if (status === "unique")
    return plainly(t("That grid is full, and correct. There is nothing left to play."));
  const soFar = plainly(
    t("{count, plural, one {# digit} other {# digits}} so far.", { count: countFilled(grid) }),
  );
  if (countFilled(grid) === 0 && !rules)
    return plainly(t("Type the puzzle row by row. Space, a dot or 0 leaves a square empty."));
  if (status === undefined) return countFilled(grid) === 0 ? plainly(t("Working it out…")) : soFar;
  if (status === "many" && isUnfinished) return { ...soFar, awaitsEnd: true };

  if (diagnosis?.isDiagonal)
    return {
      ...plainly(
        t(
          "This looks like a diagonal sudoku. It has exactly one solution if each long diagonal holds every digit once.",
        ),
      ),
      isDiagonal: true,
    };

  const problem = say(PROBLEMS[status]);
  const likeliest = diagnosis && onSlip(problem, diagnosis);
  if (likeliest) return likeliest;
  const cells = diagnosis?.cells ?? [];
  if (status === "conflict") return plainly(sentences(problem, t("One of them is a typo.")));
  if (status === "many") {
    const text = sentences(
      problem,
      t("They differ in the ringed squares, so digits are probably missing from those."),
    );
    return { text, ringed: cells, flag: "undecided" };
  }
  if (rules) return plainly(sentences(problem, onSums(rules)));
  return cells.length > 0
    ? suspecting(
        cells,
        sentences(
          problem,
          t("Check the ringed digits: take out any one of them, and it can be solved."),
        ),
      )
    : plainly(sentences(problem, t("More than one digit must be wrong. Check it row by row.")));
}
