import { Problem } from "../../lib/protocol/errors";
import { REFUSALS } from "../../lib/room/decision";
import type { EventBody } from "../../lib/room/events";
import { LIMITS } from "../../lib/room/limits";
import { rulesOf } from "../../lib/room/modes";
import { type FormerMember, memberOf, type PlayerId } from "../../lib/room/room";
import { admit } from "../../lib/room/seating";
import type { Connection } from "./connection";
import type { Draft } from "./draft";
import type { RoomId } from "./log";
import type { Services } from "./services";

async function formerMember(
  { log }: Services,
  id: RoomId,
  draft: Draft,
  player: PlayerId,
): Promise<FormerMember | null> {
  if (!draft.room.hasFormerMembers || memberOf(draft.room, player)) return null;
  const left = draft.findEvent((event) => event.type === "left" && event.member === player);
  if (left?.type === "left") return { score: left.score ?? 0, removed: left.removed ?? false };
  return log.formerMember(id, player);
}

/** The events that make a connection's player a member, with one more tab. Throws if they are refused. */
export async function admission(
  services: Services,
  id: RoomId,
  draft: Draft,
  connection: Connection,
): Promise<EventBody[]> {
  const { player, away, handshake } = connection;
  const { room } = draft;
  if ((memberOf(room, player)?.tabs.length ?? 0) >= LIMITS.tabs)
    throw new Problem(
      "rate-limited",
      `A player can have a room open at most ${LIMITS.tabs} times.`,
    );
  const watching = handshake.watching && rulesOf(room).isShared;
  const former = await formerMember(services, id, draft, player);
  const decision = admit(room, { id: player, watching, former }, draft.now());
  if (!decision.ok) throw new Problem(decision.refusal, REFUSALS[decision.refusal]);
  return [...decision.events, { type: "connected", member: player, tab: connection.id, away }];
}
