import { countFilled } from "../../../sudoku/grid";
import { CLASSIC, type Rules } from "../../../sudoku/rules";
import type { Puzzle } from "../../puzzle";
import type { Random } from "../../random";
import { search } from "../../search";
import { firstMade, randomSolution, removeGivens } from "./grids";
import { randomRegions } from "./regions";
import { solvesBy, type VariantGrade } from "./solve-by";

/* Diagonal and jigsaw puzzles, which differ from a classic only in their houses. */

interface Recipe {
  readonly givens: readonly [fewest: number, most: number];
  /** Its techniques are not enough. */
  readonly tooEasy?: VariantGrade;
}

const RECIPES: Readonly<Record<VariantGrade, Recipe>> = {
  easy: { givens: [36, 37] },
  medium: { givens: [26, 28], tooEasy: "easy" },
  hard: { givens: [20, 26], tooEasy: "medium" },
};

const DIAGONAL: Rules = { ...CLASSIC, diagonals: true };

function generateUnder(drawRules: () => Rules, grade: VariantGrade, random: Random): Puzzle {
  const {
    givens: [fewest, most],
    tooEasy,
  } = RECIPES[grade];
  const { rules, solution } = firstMade(() => {
    const drawn = drawRules();
    const full = randomSolution(drawn, random);
    return full && { rules: drawn, solution: full };
  });
  return firstMade(() => {
    const givens = removeGivens(solution, fewest, (fewer) => solvesBy(grade, fewer, rules), random);
    const isHardEnough =
      countFilled(givens) <= most && !(tooEasy && solvesBy(tooEasy, givens, rules));
    // The diagonals must be needed, or a solver could pass them by.
    const isClassicToo = rules.diagonals && search(givens, 2).count === 1;
    return isHardEnough && !isClassicToo ? { givens, solution, rules } : null;
  });
}

export const generateDiagonal = (grade: VariantGrade, random: Random): Puzzle =>
  generateUnder(() => DIAGONAL, grade, random);

export const generateJigsaw = (grade: VariantGrade, random: Random): Puzzle =>
  generateUnder(() => ({ ...CLASSIC, regions: randomRegions(random) }), grade, random);
