import type { Day } from "@/lib/basics/dates";

// Spelled out here, since the server's and the browser's locale data may differ by a comma.
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export const monthName = (day: Day): string =>
  `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
export const dayName = (day: Day): string => `${Number(day.slice(8))} ${monthName(day)}`;
