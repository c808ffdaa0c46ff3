import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";

/** A `Day` parses as midnight in UTC. */
const dayFormat =
  (options: Intl.DateTimeFormatOptions) =>
  (day: Day): string =>
    new Date(day).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });

export const formatMonth = dayFormat({ month: "long", year: "numeric" });
export const formatDay = dayFormat({ dateStyle: "long" });
export const formatShortDay = dayFormat({ weekday: "short", day: "numeric", month: "short" });

/* These use the device's time zone. */

export const formatLocalDay = (at: Instant): string =>
  new Date(at).toLocaleDateString("en-GB", { dateStyle: "long" });

export const formatDateTime = (at: Instant): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
