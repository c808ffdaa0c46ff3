import { LRUCache } from "lru-cache";
import { type Day, DAY_MS } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import { Problem } from "../../lib/protocol/errors";

/** No time zone is further ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** The latest date that has begun anywhere on Earth. */
export const latestDayAt = (instant: Instant): Day =>
  new Date(instant + EARLIEST_ZONE_MS).toISOString().slice(0, 10);

/** The one rule for when a day ends: at midnight in the site's time zone, by the wall clock. */
export class Calendar {
  readonly #format: Intl.DateTimeFormat;
  readonly #ends = new LRUCache<Day, Instant>({ max: 8 });
  /** Every request asks for the date, and formatting one is slow. */
  #lastLook = { second: NaN, day: "" };

  /** `latestDay` is the latest that the site is known to have reached before. */
  constructor(
    readonly timeZone: string,
    readonly now: () => Instant,
    private latestDay: Day = "",
  ) {
    this.#format = new Intl.DateTimeFormat("en", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
    });
  }

  /** A day that has begun is not taken back when the zone moves west, or the clock back a little. */
  today(): Day {
    const now = this.now();
    const second = Math.floor(now / 1000);
    if (second !== this.#lastLook.second) this.#lastLook = { second, day: this.dayAt(now) };
    const { day } = this.#lastLook;
    if (day > this.latestDay || this.latestDay > latestDayAt(now)) this.latestDay = day;
    return this.latestDay;
  }

  /** Found by halving, since days are not all 24 hours long. */
  endOf(day: Day): Instant {
    const known = this.#ends.get(day);
    if (known !== undefined) return known;
    let early = Date.parse(day);
    let late = early + 2 * DAY_MS;
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      if (this.dayAt(middle) <= day) early = middle;
      else late = middle;
    }
    this.#ends.set(day, late);
    return late;
  }

  /** A date, or `today`, as a day that has begun. */
  resolve(date: string): Day {
    const today = this.today();
    if (date === "today") return today;
    if (date > today)
      throw new Problem("future-date", `${date} has not begun yet. Today is ${today}.`);
    return date;
  }

  dayAt(instant: Instant): Day {
    const [month, day, year] = this.#format.format(instant).split("/");
    return `${year}-${month}-${day}`;
  }
}
