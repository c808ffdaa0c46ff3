import type { Day } from "../basics/dates";
import { DIFFICULTIES, type Difficulty, type Kind, kindOf } from "../sudoku/difficulty";
import { modeOf } from "./modes";
import type { Room } from "./room";

/** "Today's puzzle". It is the same for everyone, so that a small site's players meet on one leaderboard. */
export const FEATURED_DIFFICULTY: Difficulty = "easy";

export const DAILY_KINDS: readonly Kind[] = ["6x6", "classic"];
export const DAILY_DIFFICULTIES = DIFFICULTIES.filter((each) => DAILY_KINDS.includes(kindOf(each)));

export interface DailyKey {
  readonly date: Day;
  readonly difficulty: Difficulty;
}

export const dailyKeysOf = (date: Day): DailyKey[] =>
  DAILY_DIFFICULTIES.map((difficulty) => ({ date, difficulty }));

/** The day whose puzzle a room has; null if it is no daily. */
export const dayOf = (room: Room): Day | null => (modeOf(room).puzzle === "day" ? room.seed : null);
