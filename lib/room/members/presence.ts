import type { Instant } from "../../basics/time";
import { isComputer } from "../race/computers";
import type { Member } from "../room";

/**
 * - `here`: a tab of theirs shows the room. A computer always is.
 * - `away`: they are connected, but only in the background.
 * - `grace`: they left or were cut off a moment ago, and keep their seat.
 * - `gone`: nobody waits for them.
 */
export const PRESENCES = ["here", "away", "grace", "gone"] as const;
export type Presence = (typeof PRESENCES)[number];

const GRACE_MS = 60_000;

/** The one answer to who is there, on the server and in the page. */
export function presenceOf({ id, tabs, leftAt }: Member, now: Instant): Presence {
  if (isComputer(id)) return "here";
  if (tabs.length > 0) return tabs.some(({ away }) => !away) ? "here" : "away";
  return now - leftAt < GRACE_MS ? "grace" : "gone";
}

export const isGone = (member: Member, now: Instant): boolean => presenceOf(member, now) === "gone";
export const isConnected = ({ tabs }: Member): boolean => tabs.length > 0;

/** For somebody who is not here, when they last were. */
export const lastHereAt = ({ tabs, leftAt }: Member): Instant =>
  Math.max(leftAt, ...tabs.map(({ since }) => since));

/** Whether a quick race waits for somebody: they are here, or have only just gone into the background. */
export function isActive(member: Member, now: Instant): boolean {
  const presence = presenceOf(member, now);
  return presence === "here" || (presence === "away" && now - lastHereAt(member) < GRACE_MS);
}
