import { addDays } from "../lib/basics/dates";
import type { Instant } from "../lib/basics/time";
import { Calendar, latestDayAt } from "./rooms/calendar";
import type { Store } from "./store/store";

/** The site's calendar, knowing of any later day that it reached under an earlier time zone. */
export async function openCalendar(
  { database, results }: Store,
  timeZone: string,
): Promise<Calendar> {
  const now = (): Instant => database.now();
  const today = new Calendar(timeZone, now).today();
  let day = latestDayAt(now());
  while (day > today && !(await results.hasBegun(day))) day = addDays(day, -1);
  return new Calendar(timeZone, now, day);
}
