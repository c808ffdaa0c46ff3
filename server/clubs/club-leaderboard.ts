import { addDays, type Day, mondayOf } from "@/lib/basics/dates";
import type { Club, ClubWeeks } from "@/lib/protocol/http";
import { DAILY_DIFFICULTIES, type DailyKey } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import type { Clubs, StoredClub } from "../store/clubs/clubs";
import { requireClub, roleIn } from "./membership";

const WEEKS_AT_ONCE = 8;

/** A club's leaderboard, the same for all its members. */
export interface ClubLeaderboard
  extends Omit<StoredClub, "members">, Pick<Club, "id" | "members"> {}

function byMember<Row extends { readonly id: PlayerId }>(
  rows: readonly Row[],
): Map<PlayerId, Row[]> {
  const grouped = new Map<PlayerId, Row[]>();
  for (const row of rows) grouped.set(row.id, [...(grouped.get(row.id) ?? []), row]);
  return grouped;
}

/** For a day, and for that day's week from Monday on. */
export async function loadClubLeaderboard(
  clubs: Clubs,
  id: string,
  { date, difficulty }: DailyKey,
): Promise<ClubLeaderboard> {
  const club = await requireClub(clubs, id);
  const results = byMember(await clubs.resultsOn(id, date));
  const totals = byMember(await clubs.totals(id, mondayOf(date), date));
  const members = club.members.map((member) => {
    const solved = results.get(member.id) ?? [];
    const ranked = solved.find(
      (each) => each.difficulty === difficulty && each.status === "ranked",
    );
    const week = totals.get(member.id)?.find((each) => each.difficulty === difficulty);
    return {
      ...member,
      me: false,
      todayMs: ranked?.timeMs ?? null,
      weekDays: week?.days ?? 0,
      weekMs: week?.timeMs ?? 0,
      solved: solved.map((each) => ({
        difficulty: each.difficulty,
        timeMs: each.timeMs,
        helped: each.status === "helped" || undefined,
      })),
    };
  });
  return { ...club, id, members };
}

/** Strangers get only its name. */
export function viewClub(table: ClubLeaderboard, viewer: PlayerId): Club {
  const { id, name, owner, race, members, removed } = table;
  const role = roleIn(table, viewer);
  if (role === "stranger")
    return { id, name, role, removed: removed.includes(viewer) || undefined, members: [] };
  return {
    id,
    name,
    role,
    owner,
    race,
    members: members.map((member) => (member.id === viewer ? { ...member, me: true } : member)),
  };
}

export function placeIn({
  members,
}: Pick<Club, "members">): { place: number; of: number } | undefined {
  const times = members.flatMap(({ todayMs }) => todayMs ?? []);
  const mine = members.find(({ me }) => me)?.todayMs ?? null;
  return mine === null
    ? undefined
    : { place: 1 + times.filter((ms) => ms < mine).length, of: times.length };
}

/** The weeks before a day's, the latest first, back to the one that holds `since`. Most days solved wins, then least time. */
export async function pastWeeks(
  clubs: Clubs,
  id: string,
  club: StoredClub,
  { before, since }: { before: Day; since: Day },
): Promise<ClubWeeks> {
  const weeks: ClubWeeks["weeks"][number][] = [];
  let monday = addDays(mondayOf(before), -7);
  for (; monday >= mondayOf(since) && weeks.length < WEEKS_AT_ONCE; monday = addDays(monday, -7)) {
    const totals = await clubs.totals(id, monday, addDays(monday, 6));
    totals.sort((a, b) => b.days - a.days || a.timeMs - b.timeMs);
    const winners = DAILY_DIFFICULTIES.flatMap((difficulty) => {
      const best = totals.find((total) => total.difficulty === difficulty);
      const winner = club.members.find((member) => member.id === best?.id);
      return best && winner ? [{ ...best, ...winner }] : [];
    });
    weeks.push({ monday, winners });
  }
  return { weeks, hasEarlier: monday >= mondayOf(since) };
}
