import { Problem } from "@/lib/protocol/errors";
import type { Club } from "@/lib/protocol/http";
import { LIMITS } from "@/lib/room/limits";
import type { PlayerId } from "@/lib/room/room";
import { phrase } from "@/lib/words/words";
import type { Clubs, StoredClub } from "../store/clubs/clubs";

const noSuchClub = (): Problem =>
  new Problem("not-found", phrase("There is no such club. Check the link."));
const notInClub = (): Problem =>
  new Problem("not-found", phrase("That player is not in this club."));

export function roleIn(
  { owner, members }: Pick<StoredClub, "owner" | "members">,
  player: PlayerId,
): Club["role"] {
  if (owner === player) return "owner";
  return members.some(({ id }) => id === player) ? "member" : "stranger";
}

export async function requireClub(clubs: Clubs, id: string): Promise<StoredClub> {
  const club = await clubs.find(id);
  if (!club) throw noSuchClub();
  return club;
}

export async function requireMembership(
  clubs: Clubs,
  id: string,
  player: PlayerId,
): Promise<StoredClub> {
  const club = await requireClub(clubs, id);
  if (roleIn(club, player) === "stranger")
    throw new Problem("forbidden", phrase("That is for the club's members."));
  return club;
}

export async function changeClub(
  clubs: Clubs,
  id: string,
  changes: { name?: string; owner?: PlayerId },
  asker: PlayerId,
): Promise<void> {
  if (roleIn(await requireClub(clubs, id), asker) !== "owner")
    throw new Problem("forbidden", phrase("Only a club's owner can rename it or hand it on."));
  if (!(await clubs.update(id, changes))) throw notInClub();
}

export async function joinClub(clubs: Clubs, id: string, player: PlayerId): Promise<void> {
  const outcome = await clubs.addMember(id, player, LIMITS.clubMembers);
  if (outcome === "no-club") throw noSuchClub();
  if (outcome === "full")
    throw new Problem(
      "forbidden",
      phrase("A club holds at most {members} members.", { members: LIMITS.clubMembers }),
    );
  if (outcome === "removed")
    throw new Problem("forbidden", phrase("This club's owner has removed you from it."));
}

/** A member leaves, and may come back; or the owner removes them, and they may not. */
export async function leaveClub(
  clubs: Clubs,
  id: string,
  member: PlayerId,
  asker: PlayerId,
): Promise<void> {
  const club = await requireClub(clubs, id);
  if (asker !== member && roleIn(club, asker) !== "owner")
    throw new Problem("forbidden", phrase("Only a club's owner can remove its members."));
  if (roleIn(club, member) === "stranger") throw notInClub();
  await clubs.removeMember(id, member, { mayReturn: asker === member });
}
