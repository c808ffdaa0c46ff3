import { decodeSegment } from "@/lib/links/key";
import { type Difficulty, isDifficulty } from "@/lib/sudoku/difficulty";

/** Holds the latest solo game's difficulty, which new games start at. Pages such as `/race` read it on the server. */
export const DIFFICULTY_COOKIE = "seedoku_last";

/** Earlier releases stored a whole room's key. */
export const difficultyIn = (cookie = "", otherwise: Difficulty = "easy"): Difficulty =>
  decodeSegment(cookie).split("/").find(isDifficulty) ?? otherwise;

export const myDifficulty = (otherwise?: Difficulty): Difficulty =>
  difficultyIn(
    new RegExp(`(?:^|; )${DIFFICULTY_COOKIE}=([^;]*)`).exec(document.cookie)?.[1],
    otherwise,
  );

/** Null forgets it. */
export function saveMyDifficulty(difficulty: Difficulty | null): void {
  document.cookie = `${DIFFICULTY_COOKIE}=${difficulty ?? ""}; path=/; max-age=${difficulty ? 31_536_000 : 0}; samesite=lax`;
}
