import { decodeSegment, formatKey, parseKey, pathOf, type RoomKey } from "@/lib/links/key";
import type { Mode } from "@/lib/room/modes";
import { type Difficulty, isDifficulty } from "@/lib/sudoku/difficulty";

export const HOME_MODE: Mode = "solo";

/** Holds the solo game that the home page resumes; or, once that is finished, its difficulty. */
export const LAST_GAME_COOKIE = "seedoku_last";

export function lastGameCookie(): string {
  const value = document.cookie.split("; ").find((each) => each.startsWith(`${LAST_GAME_COOKIE}=`));
  return decodeSegment(value?.split("=")[1] ?? "");
}

export function saveLastGame(key: RoomKey, isFinished: boolean): void {
  if (key.mode !== HOME_MODE || key.difficulty === "custom") return;
  const unfinished = lastGame(lastGameCookie()).key;
  // Viewing a finished game must not replace the unfinished one.
  if (isFinished && unfinished && formatKey(unfinished) !== formatKey(key)) return;
  const value = encodeURIComponent(isFinished ? key.difficulty : formatKey(key));
  document.cookie = `${LAST_GAME_COOKIE}=${value}; path=/; max-age=31536000; samesite=lax`;
}

export function clearLastGame(): void {
  document.cookie = `${LAST_GAME_COOKIE}=; path=/; max-age=0`;
}

export function lastGame(cookie = ""): { key: RoomKey | null; difficulty: Difficulty } {
  const parsed = parseKey(cookie);
  const key = parsed.ok && parsed.value.mode === HOME_MODE ? parsed.value : null;
  const difficulty = key?.difficulty ?? cookie;
  return { key, difficulty: isDifficulty(difficulty) ? difficulty : "easy" };
}

export function homePath(): string {
  const { key, difficulty } = lastGame(lastGameCookie());
  return key ? pathOf(key) : `/${HOME_MODE}/${difficulty}`;
}

/** That of the latest solo game. */
export const myDifficulty = (): Difficulty => lastGame(lastGameCookie()).difficulty;
