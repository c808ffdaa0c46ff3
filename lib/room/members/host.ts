import type { Instant } from "../../basics/time";
import type { EventBody } from "../events";
import { modeOf } from "../modes";
import { humansAmong } from "../race/computers";
import { type Member, memberOf, type Room } from "../room";
import { lastHereAt, presenceOf } from "./presence";

/** Long enough for a reload, or for a phone to send the link and come back. */
const HOST_GRACE_MS = 8000;

/** With `hostDecides`, nobody stands in for the owner: in a class, that would be a pupil. */
export const staysHost = (room: Room, { id, role }: Member): boolean =>
  room.options.hostDecides && id === room.owner && id === room.host && role !== "removed";

/**
 * The room's owner is its host whenever they are here. Meanwhile whoever has been a member longest
 * stands in, players first. Nobody could be here before `upSince`, when the server started.
 */
export function reassignHost(room: Room, now: Instant, upSince: Instant): EventBody[] {
  if (!modeOf(room).isHosted) return [];
  const here = humansAmong(room.members).filter(
    (member) => member.role !== "removed" && presenceOf(member, now) === "here",
  );
  const next =
    here.find(({ id }) => id === room.owner) ??
    here.find(({ role }) => role === "player") ??
    here.find(({ watching }) => !watching) ??
    here.at(0);
  if (!next || next.id === room.host) return [];

  const passed: EventBody[] = [{ type: "host", member: next.id, owns: false }];
  const host = memberOf(room, room.host);
  if (!host || host.role === "removed" || next.id === room.owner) return passed;
  if (staysHost(room, host)) return [];
  // A screen that only watches may have nobody at it.
  if (here.includes(host)) return host.watching && !next.watching ? passed : [];
  return now - Math.max(lastHereAt(host), upSince) >= HOST_GRACE_MS ? passed : [];
}
