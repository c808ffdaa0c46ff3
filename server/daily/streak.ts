import { addDays, type Day } from "@/lib/basics/dates";

const FIRST_PAGE = 32;

/** How many days in a row were solved, up to today. Today's may still be to come, and so may one that is `running`. */
export function streakOf(solved: readonly Day[], today: Day, running: readonly Day[] = []): number {
  const played = new Set(solved);
  const isPending = (day: Day): boolean => day === today || running.includes(day);
  let streak = 0;
  for (let day = today; played.has(day) || isPending(day); day = addDays(day, -1))
    if (played.has(day)) streak++;
  return streak;
}

/** Reads only about as many days as the streak is long. */
export async function loadStreak(
  latestDays: (count: number) => Promise<Day[]>,
  today: Day,
  running: readonly Day[],
): Promise<number> {
  for (let count = FIRST_PAGE; ; count *= 4) {
    const streak = streakOf(await latestDays(count), today, running);
    if (streak < count) return streak;
  }
}
