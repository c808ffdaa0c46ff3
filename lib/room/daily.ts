import type { Day } from "../basics/dates";
import { type Difficulty, DIFFICULTIES } from "../sudoku/difficulty";
import { rulesOf } from "./modes";
import type { Room } from "./room";

/** "Today's puzzle". It is the same for everyone, so that a small site's players meet on one leaderboard. */
export const FEATURED_DIFFICULTY: Difficulty = "easy";

export interface DailyKey {
  readonly date: Day;
  readonly difficulty: Difficulty;
}

export const dailyKeysOf = (date: Day): DailyKey[] =>
  DIFFICULTIES.map((difficulty) => ({ date, difficulty }));

/** The day whose puzzle a room has; null if it is no daily. */
export const dayOf = (room: Room): Day | null =>
  rulesOf(room).puzzle === "day" ? room.seed : null;
