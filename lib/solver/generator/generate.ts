import type { Difficulty } from "../../sudoku/difficulty";
import type { Puzzle } from "../puzzle";
import { generateClassic } from "./classic";
import { generateSmall, isSmall } from "./small";

/** Generates the puzzle for a difficulty and a normalised seed. */
export const generate = (difficulty: Difficulty, seed: string): Puzzle =>
  isSmall(difficulty) ? generateSmall(difficulty, seed) : generateClassic(difficulty, seed);
