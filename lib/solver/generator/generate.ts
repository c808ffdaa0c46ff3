import { type Difficulty, kindOf, tierOf } from "../../sudoku/difficulty";
import type { Puzzle } from "../puzzle";
import { seededRandom } from "../random";
import { generateClassic } from "./classic";
import { generateSmall, isSmall } from "./small";
import type { VariantGrade } from "./variants/solve-by";
import { generateKiller } from "./variants/killer";
import { generateDiagonal, generateJigsaw } from "./variants/other-houses";

const VARIANTS = { diagonal: generateDiagonal, jigsaw: generateJigsaw, killer: generateKiller };
type Variant = keyof typeof VARIANTS;

const isVariant = (
  difficulty: Difficulty,
): difficulty is Extract<Difficulty, `${Variant}-${string}`> => kindOf(difficulty) in VARIANTS;

/** Generates the puzzle for a difficulty and a normalised seed. */
export function generate(difficulty: Difficulty, seed: string): Puzzle {
  if (isSmall(difficulty)) return generateSmall(difficulty, seed);
  if (!isVariant(difficulty)) return generateClassic(difficulty, seed);
  const random = seededRandom(`${difficulty}/${seed}`);
  return VARIANTS[kindOf(difficulty) as Variant](tierOf(difficulty) as VariantGrade, random);
}
