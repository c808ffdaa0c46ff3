import { createHmac } from "node:crypto";
import { addDays, type Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import type { RoomKey } from "@/lib/links/key";
import { type DailyKey, dailyKeysOf, dayOf } from "@/lib/room/daily";
import type { EventBody } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { isRunning, type Room } from "@/lib/room/room";
import type { Attempt } from "../store/daily/results";
import type { Calendar } from "./calendar";

/* The daily puzzles' rules. `calendar.ts` decides when a day begins and ends. */

/** A game counts for the day on which it began, if it is finished within this long after that day. */
const CLOSES_AFTER_MS = 3 * 3_600_000;

export class DailyRules {
  constructor(
    private readonly calendar: Calendar,
    private readonly secret: string,
    private readonly hasAttemptRunning: (daily: DailyKey, begunBefore: Instant) => Promise<boolean>,
  ) {}

  /** FROZEN: a day keeps its puzzle. The seed never leaves the server. */
  seedOf(day: Day): string {
    return createHmac("sha256", this.secret).update(day).digest("hex");
  }

  /** A key with its `today` spelled out. Throws for a day that has not begun. */
  resolve(key: RoomKey): RoomKey {
    return modeOf(key).puzzle === "day" ? { ...key, name: this.calendar.resolve(key.name) } : key;
  }

  /** Only a first attempt that starts on its own day is ranked. */
  isRanked(room: Room): boolean {
    return room.round === 1 && dayOf(room) === this.calendar.today();
  }

  isInTime({ date, gaveUp, round, startedAt }: Attempt): boolean {
    return (
      !gaveUp && round === 1 && startedAt < this.calendar.endOf(date) && !this.#hasClosed(date)
    );
  }

  closeIfOverdue(room: Room): EventBody[] {
    const day = dayOf(room);
    const isOverdue = day !== null && isRunning(room) && !room.late && this.#hasClosed(day);
    return isOverdue ? [{ type: "day-closed" }] : [];
  }

  /** The puzzles on which somebody can still set a ranked time. Their solutions are kept secret. */
  async inPlay(): Promise<DailyKey[]> {
    const today = this.calendar.today();
    const yesterday = addDays(today, -1);
    const inPlay = dailyKeysOf(today);
    if (this.#hasClosed(yesterday)) return inPlay;
    for (const daily of dailyKeysOf(yesterday)) {
      if (await this.hasAttemptRunning(daily, this.calendar.endOf(yesterday))) inPlay.push(daily);
    }
    return inPlay;
  }

  async isInPlay(key: RoomKey): Promise<boolean> {
    if (modeOf(key).puzzle !== "day") return false;
    return (await this.inPlay()).some(
      ({ date, difficulty }) => date === key.name && difficulty === key.difficulty,
    );
  }

  #hasClosed(day: Day): boolean {
    const { calendar } = this;
    return day < calendar.today() && calendar.now() >= calendar.endOf(day) + CLOSES_AFTER_MS;
  }
}
