import type { Day } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import { Problem } from "../../lib/protocol/errors";

/** The one rule for when a day ends: at midnight in the site's time zone. */
export class Calendar {
  readonly #format: Intl.DateTimeFormat;

  constructor(
    readonly timeZone: string,
    readonly now: () => Instant,
  ) {
    this.#format = new Intl.DateTimeFormat("en", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
    });
  }

  dayAt(instant: Instant): Day {
    const [month, day, year] = this.#format.format(instant).split("/");
    return `${year}-${month}-${day}`;
  }

  today(): Day {
    return this.dayAt(this.now());
  }

  /** Found by halving, since days are not all 24 hours long. */
  endOfToday(): Instant {
    let early = this.now();
    let late = early + 26 * 3_600_000;
    const today = this.dayAt(early);
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      if (this.dayAt(middle) === today) early = middle;
      else late = middle;
    }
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
}
