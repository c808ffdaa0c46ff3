import type { Day } from "../basics/dates";
import { type Grade, GRADES } from "../sudoku/difficulty";
import { rulesOf } from "./modes";
import type { Room } from "./room";

export interface DailyKey {
  readonly date: Day;
  readonly difficulty: Grade;
}

export const dailyKeysOf = (date: Day): DailyKey[] =>
  GRADES.map((difficulty) => ({ date, difficulty }));

/** The day whose puzzle a room has; null if it is no daily. */
export const dayOf = (room: Room): Day | null =>
  rulesOf(room).puzzle === "day" ? room.seed : null;
