import type { Instant } from "../basics/time";
import { peopleAmong } from "./computers";
import type { EventBody } from "./events";
import { rulesOf } from "./modes";
import { lastHereAt, presenceOf } from "./presence";
import { type Member, memberOf, type Room } from "./room";

/** Long enough for a reload, or for a phone to send the link and come back. */
const HOST_GRACE_MS = 8000;

/** An owner who has asked to decide alone has no stand-in: in a class, that would be a pupil. */
export const staysHost = (room: Room, { id, role }: Member): boolean =>
  room.options.hostDecides && id === room.owner && id === room.host && role !== "removed";

/**
 * The room's owner is its host whenever they are here. Meanwhile whoever has been a member longest
 * stands in, players first. Nobody could be here before `upSince`, when the server started.
 */
export function passHost(room: Room, now: Instant, upSince: Instant): EventBody[] {
  if (!rulesOf(room).isHosted) return [];
  const here = peopleAmong(room.members).filter(
    (member) => member.role !== "removed" && presenceOf(member, now) === "here",
  );
  const heir =
    here.find(({ id }) => id === room.owner) ??
    here.find(({ role }) => role === "player") ??
    here.find(({ watching }) => !watching) ??
    here.at(0);
  if (!heir || heir.id === room.host) return [];

  const passed: EventBody[] = [{ type: "host", member: heir.id, owns: false }];
  const host = memberOf(room, room.host);
  if (!host || host.role === "removed" || heir.id === room.owner) return passed;
  if (staysHost(room, host)) return [];
  // A screen that only watches may have nobody at it.
  if (here.includes(host)) return host.watching && !heir.watching ? passed : [];
  return now - Math.max(lastHereAt(host), upSince) >= HOST_GRACE_MS ? passed : [];
}
