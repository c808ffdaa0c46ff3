import { expect, test } from "vitest";
import { addDays } from "@/lib/basics/dates";
import { Calendar } from "@/server/daily/calendar";

test.each([
  ["Europe/London", "2026-03-29", "2026-03-29T23:00:00Z"],
  ["Europe/London", "2026-10-25", "2026-10-26T00:00:00Z"],
  ["Asia/Kathmandu", "2026-12-25", "2026-12-25T18:15:00Z"],
  // The clocks go forward at midnight, so the next day begins at one.
  ["America/Santiago", "2026-09-05", "2026-09-06T04:00:00Z"],
])("in %s, %s ends at %s", (zone, day, end) => {
  const calendar = new Calendar(zone, Date.now);
  expect(calendar.endOf(day)).toBe(Date.parse(end));
  expect([-1, 0].map((ms) => calendar.dayAt(Date.parse(end) + ms))).toEqual([day, addDays(day, 1)]);
});
