import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";

// Spelled out here, since the server's and the browser's locale data may differ by a comma.
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export const monthName = (day: Day): string =>
  `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
export const dayName = (day: Day): string => `${Number(day.slice(8))} ${monthName(day)}`;

/** The day on which something happened, by this device's time zone. */
export const dayNameAt = (at: Instant): string =>
  new Date(at).toLocaleDateString("en-GB", { dateStyle: "long" });
