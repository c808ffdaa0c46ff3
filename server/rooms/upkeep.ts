import type { Instant } from "@/lib/basics/time";
import type { EventBody } from "@/lib/room/events";
import { followUps } from "@/lib/room/follow-ups";
import { awaitedPlayers } from "@/lib/room/race/places";
import type { PlayerId, Room, Tab } from "@/lib/room/room";
import { mistakesOn } from "../engine/referee";
import type { UsedNumber } from "../log/room-log";
import { dueMove, playComputers } from "./computer-play";
import type { Connection } from "./connections/connection";
import type { RoomDependencies } from "./dependencies";
import type { Draft } from "./draft";

/**
 * Records what happens with no command: tabs that come and go, and time that passes. It compares the log
 * with the present and keeps no state, so whatever a failed commit loses is recorded next time.
 */
export class Upkeep {
  constructor(
    private readonly connections: ReadonlyMap<string, Connection>,
    private readonly deps: Pick<RoomDependencies, "nodes" | "daily">,
  ) {}

  isDue(room: Room, now: Instant): boolean {
    return (
      this.#facts(room).length > 0 ||
      (this.#mindsComputers(room, now) && dueMove(room, now) !== undefined) ||
      this.#consequences(room, now).length > 0
    );
  }

  /** Records the facts, and then all that follows from them. */
  run(draft: Draft, cause?: UsedNumber): void {
    this.recordFacts(draft);
    let events = this.#consequences(draft.room, draft.now());
    while (events.length > 0) {
      draft.record(events, cause);
      events = this.#consequences(draft.room, draft.now());
    }
  }

  recordFacts(draft: Draft): void {
    // One by one, since each tab left at a time of its own.
    for (const event of this.#facts(draft.room)) draft.record([event]);
    if (this.#mindsComputers(draft.room, draft.now())) playComputers(draft);
  }

  /** In an empty room, computers' moves wait until somebody returns or the time limit is reached. */
  #mindsComputers({ endsAt }: Room, now: Instant): boolean {
    return this.connections.size > 0 || now >= (endsAt ?? Infinity);
  }

  #facts(room: Room): EventBody[] {
    const tabs = room.members.flatMap(({ id, tabs }) =>
      tabs.flatMap((tab) => this.#changeOf(id, tab)),
    );
    return [...tabs, ...this.deps.daily.closeIfOverdue(room)];
  }

  #changeOf(member: PlayerId, tab: Tab): EventBody[] {
    const own = this.connections.get(tab.id);
    if (own?.departure) return [{ type: "disconnected", member, tab: tab.id, ...own.departure }];
    if (own) {
      const since = own.awaySince === undefined ? undefined : Math.max(own.awaySince, tab.since);
      return own.away === tab.away
        ? []
        : [{ type: "visibility", member, tab: tab.id, away: own.away, since }];
    }
    const leftAt = this.deps.nodes.abandonedAt(tab);
    // `heardAt` was lost with the tab's node.
    return leftAt === null
      ? []
      : [{ type: "disconnected", member, tab: tab.id, leftAt, heardAt: 0 }];
  }

  #consequences(room: Room, now: Instant): EventBody[] {
    const heard = this.#heard(room);
    if (heard.length > 0) return heard;
    return followUps(room, now, this.deps.nodes.upSince, (board) => mistakesOn(room, board));
  }

  /** Records that awaited players have caught up, if this node knows that. */
  #heard(room: Room): EventBody[] {
    const { until, members: awaited } = awaitedPlayers(room);
    if (awaited.length === 0) return [];
    const cleared = [...this.connections.values()]
      .filter(({ player, departure }) => !departure && awaited.some(({ id }) => id === player))
      .filter((connection) => connection.caughtUpTo() >= until);
    const members = [...new Set(cleared.map(({ player }) => player))];
    return members.length > 0 ? [{ type: "heard", members, until }] : [];
  }
}
