import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";

export const shortDay = (day: Day): string =>
  new Date(day).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });

/** By this device's time zone. */
export const moment = (at: Instant): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
