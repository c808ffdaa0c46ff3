import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import { intl } from "@/lib/words/words";

/** A `Day` parses as midnight in UTC. */
const dayFormat =
  (options: Intl.DateTimeFormatOptions) =>
  (day: Day): string =>
    intl(Intl.DateTimeFormat, { ...options, timeZone: "UTC" }).format(new Date(day));

export const formatMonth = dayFormat({ month: "long", year: "numeric" });
export const formatDay = dayFormat({ dateStyle: "long" });
export const formatShortDay = dayFormat({ weekday: "short", day: "numeric", month: "short" });
export const formatWeekday = dayFormat({ weekday: "narrow" });

/* These use the device's time zone. */

const localFormat =
  (options: Intl.DateTimeFormatOptions) =>
  (at: Instant): string =>
    intl(Intl.DateTimeFormat, options).format(at);

export const formatLocalDay = localFormat({ dateStyle: "long" });
export const formatShortLocalDay = localFormat({ day: "numeric", month: "short" });
export const formatTimeOfDay = localFormat({ timeStyle: "short" });
export const formatDateTime = localFormat({ dateStyle: "medium", timeStyle: "short" });
