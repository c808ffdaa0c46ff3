import type { RoomKey } from "@/lib/links/key";
import { isRandomSeed } from "@/lib/links/random-names";
import { Problem } from "@/lib/protocol/errors";
import { REFUSALS } from "@/lib/room/decision";
import type { EventBody } from "@/lib/room/events";
import { LIMITS } from "@/lib/room/limits";
import { admit } from "@/lib/room/members/seating";
import { modeOf } from "@/lib/room/modes";
import { type FormerMember, memberOf, type PlayerId } from "@/lib/room/room";
import { phrase } from "@/lib/words/words";
import type { RoomId } from "../../log/room-log";
import type { RoomDependencies } from "../dependencies";
import type { Draft } from "../draft";
import type { Connection } from "./connection";

async function formerMember(
  { log }: RoomDependencies,
  id: RoomId,
  draft: Draft,
  player: PlayerId,
): Promise<FormerMember | null> {
  if (!draft.room.hasFormerMembers || memberOf(draft.room, player)) return null;
  const left = draft.findEvent((event) => event.type === "left" && event.member === player);
  if (left?.type === "left") return { score: left.score ?? 0, removed: left.removed ?? false };
  return log.formerMember(id, player);
}

async function wasRemoved(
  deps: RoomDependencies,
  id: RoomId,
  draft: Draft,
  player: PlayerId,
): Promise<boolean> {
  if (memberOf(draft.room, player)?.role === "removed") return true;
  return (await formerMember(deps, id, draft, player))?.removed ?? false;
}

/** The length of a private room's random code. */
const UNGUESSABLE_CODE = 8;

const canBeGuessed = ({ name, code = "" }: RoomKey): boolean =>
  code.length < UNGUESSABLE_CODE && !isRandomSeed(name);

/** The seq from which a player may read a room's chat. Whoever types a common seed may find strangers there. */
export async function firstVisibleChatSeq(
  { log }: RoomDependencies,
  id: RoomId,
  key: RoomKey,
  { room }: Draft,
  player: PlayerId,
): Promise<number> {
  if (room.chat.length === 0 || !canBeGuessed(key)) return 0;
  return (await log.firstVisit(id, player)) ?? room.seq + 1;
}

/** The events that make a connection's player a member, with one more tab. Throws if they are refused. */
export async function joinEvents(
  deps: RoomDependencies,
  id: RoomId,
  draft: Draft,
  connection: Connection,
): Promise<EventBody[]> {
  const { player, away, handshake } = connection;
  const { room } = draft;
  if ((memberOf(room, player)?.tabs.length ?? 0) >= LIMITS.tabs)
    throw new Problem(
      "rate-limited",
      phrase("A player can have a room open at most {tabs} times.", { tabs: LIMITS.tabs }),
    );
  // A removal holds for all of a player's ids, or coming as a guest and merging would undo it.
  for (const other of handshake.ids?.filter((each) => each !== player) ?? [])
    if (await wasRemoved(deps, id, draft, other)) throw new Problem("removed", REFUSALS.removed);
  const watching = handshake.watching && modeOf(room).isShared;
  const former = await formerMember(deps, id, draft, player);
  const decision = admit(room, { id: player, watching, former }, draft.now());
  if (!decision.ok) throw new Problem(decision.refusal, REFUSALS[decision.refusal]);
  return [...decision.events, { type: "connected", member: player, tab: connection.id, away }];
}
