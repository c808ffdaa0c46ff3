import { addDays } from "../../lib/basics/dates";
import type { Store } from "../store/store";
import { Calendar, latestDayAt } from "./calendar";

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
