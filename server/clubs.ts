import { addDays, weekdayOf } from "../lib/basics/dates";
import { Problem } from "../lib/protocol/errors";
import type { Club } from "../lib/protocol/http";
import type { Clubs } from "./store/clubs";
import { LIMITS } from "../lib/room/limits";
import type { PlayerId } from "../lib/room/room";
import type { DailyKey } from "./rooms/daily";
import type { Player } from "./store/players";

/* Who may see and do what in a club. Its member of longest standing owns it. */

const noSuchClub = (): Problem =>
  new Problem("not-found", "There is no such club. Check the link.");

function roleOf(members: readonly Player[], player: PlayerId): Club["role"] {
  if (members.at(0)?.id === player) return "owner";
  return members.some(({ id }) => id === player) ? "member" : "stranger";
}

/** A club's leaderboard, the same for all its members. */
export interface ClubTable extends Pick<Club, "id" | "name" | "members"> {
  readonly removed: readonly PlayerId[];
}

/** For a day, and for that day's week from Monday on. */
export async function clubTable(clubs: Clubs, id: string, daily: DailyKey): Promise<ClubTable> {
  const club = await clubs.find(id);
  if (!club) throw noSuchClub();
  const times = await clubs.rankedTimes(id, addDays(daily.date, -weekdayOf(daily.date)), daily);
  const members = club.members.map((member) => ({
    ...member,
    me: false,
    ...(times.get(member.id) ?? { todayMs: null, weekDays: 0, weekMs: 0 }),
  }));
  return { ...club, id, members };
}

/** Strangers get only its name. */
export function viewClub({ id, name, members, removed }: ClubTable, viewer: PlayerId): Club {
  const role = roleOf(members, viewer);
  if (role === "stranger")
    return { id, name, role, removed: removed.includes(viewer) || undefined, members: [] };
  return {
    id,
    name,
    role,
    members: members.map((member) => (member.id === viewer ? { ...member, me: true } : member)),
  };
}

export async function joinClub(clubs: Clubs, id: string, player: PlayerId): Promise<void> {
  const outcome = await clubs.add(id, player, LIMITS.clubMembers);
  if (outcome === "no-club") throw noSuchClub();
  if (outcome === "full")
    throw new Problem("forbidden", `A club holds at most ${LIMITS.clubMembers} members.`);
  if (outcome === "removed")
    throw new Problem("forbidden", "This club's owner has removed you from it.");
}

/** A member leaves, and may come back; or the owner removes them, and they may not. */
export async function leaveClub(
  clubs: Clubs,
  id: string,
  member: PlayerId,
  asker: PlayerId,
): Promise<void> {
  const club = await clubs.find(id);
  if (!club) throw noSuchClub();
  if (asker !== member && roleOf(club.members, asker) !== "owner")
    throw new Problem("forbidden", "Only a club's owner can remove its members.");
  if (roleOf(club.members, member) === "stranger")
    throw new Problem("not-found", "That player is not in this club.");
  await clubs.takeOut(id, member, { mayReturn: asker === member });
}
