import { DIFFICULTY_COOKIE, difficultyIn } from "@/lib/links/last-difficulty";
import type { Difficulty } from "@/lib/sudoku/difficulty";

export const myDifficulty = (otherwise?: Difficulty): Difficulty =>
  difficultyIn(
    new RegExp(`(?:^|; )${DIFFICULTY_COOKIE}=([^;]*)`).exec(document.cookie)?.[1],
    otherwise,
  );

/** Null forgets it. */
export function saveMyDifficulty(difficulty: Difficulty | null): void {
  document.cookie = `${DIFFICULTY_COOKIE}=${difficulty ?? ""}; path=/; max-age=${difficulty ? 31_536_000 : 0}; samesite=lax`;
}
