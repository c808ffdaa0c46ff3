import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";
import { addDays, type Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import type { Store } from "../store/store";

/** No time zone is further ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

const latestDayAt = (instant: Instant): Day =>
  new Date(instant + EARLIEST_ZONE_MS).toISOString().slice(0, 10);

/** The one rule for when a day ends: at midnight in the site's time zone, by the wall clock. */
export class Calendar {
  /** Every request asks for these, and they are slow to work out. */
  readonly #days = new LRUCache<number, Day>({
    max: 1,
    memoMethod: (second) => this.dayAt(1000 * second),
  });
  readonly #ends = new LRUCache<Day, Instant>({
    max: 8,
    memoMethod: (day) =>
      Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(this.timeZone)
        .epochMilliseconds,
  });

  /** `latestDay` is the latest that the site is known to have reached before. */
  constructor(
    readonly timeZone: string,
    readonly now: () => Instant,
    private latestDay: Day = "",
  ) {}

  /** The date never goes back, even if the zone moves west or the clock is set back a little. */
  today(): Day {
    const now = this.now();
    const day = this.#days.memo(Math.floor(now / 1000));
    if (day > this.latestDay || this.latestDay > latestDayAt(now)) this.latestDay = day;
    return this.latestDay;
  }

  endOf(day: Day): Instant {
    return this.#ends.memo(day);
  }

  /** A date, or `today`, as a day that has begun. */
  resolve(date: string): Day {
    const today = this.today();
    if (date === "today") return today;
    if (date > today)
      throw new Problem(
        "future-date",
        phrase("{date} has not begun yet. Today is {today}.", { date, today }),
      );
    return date;
  }

  dayAt(instant: Instant): Day {
    const time = Temporal.Instant.fromEpochMilliseconds(instant);
    return time.toZonedDateTimeISO(this.timeZone).toPlainDate().toString();
  }
}

/** The site's calendar. It never goes back before a day that had begun under an earlier time zone. */
export async function openCalendar(
  { wallClock: { now }, results }: Store,
  timeZone: string,
): Promise<Calendar> {
  const today = new Calendar(timeZone, now).today();
  let day = latestDayAt(now());
  while (day > today && !(await results.hasBegun(day))) day = addDays(day, -1);
  return new Calendar(timeZone, now, day);
}
