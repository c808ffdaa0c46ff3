import { type Difficulty, isDifficulty } from "../sudoku/difficulty";
import { decodeSegment } from "./key";

/** Holds the latest solo game's difficulty, which new games start at. Pages such as `/race` read it on the server. */
export const DIFFICULTY_COOKIE = "seedoku_last";

/** Earlier releases stored a whole room's key. */
export const difficultyIn = (cookie = "", otherwise: Difficulty = "easy"): Difficulty =>
  decodeSegment(cookie).split("/").find(isDifficulty) ?? otherwise;
