import type { PlayerId } from "@/lib/room/room";
import { withoutPuzzle } from "@/lib/room/view/without-puzzle";
import type { RoomId } from "../../log/room-log";
import { unwrapLate } from "../../log/round-states";
import type { Client, Database } from "../db/database";
import { belongingTo } from "./aliases";
import { playerEvents, type VisitedRoom, visitedRooms } from "./player-events";
import { type Page, PLAYER_TABLES } from "./player-tables";

const AT_ONCE = 500;

type List = (client: Client, page: Page) => Promise<object[]>;

const merged: List = ({ player }, { where, ...page }) =>
  player.findMany({
    ...page,
    where: { id: where.playerId, mergedInto: { not: null } },
    orderBy: { id: "asc" },
    select: { id: true, createdAt: true },
  });

const LISTS: Readonly<Record<string, List>> = {
  ...Object.fromEntries(PLAYER_TABLES.flatMap(({ exported }) => (exported ? [exported] : []))),
  merged,
};

export const LIST_NAMES = Object.keys(LISTS);

/** Part of a list, as JSON without its brackets. `next` is where to go on from, or null at the end. */
export interface JsonPage {
  readonly json: string;
  readonly next: number | null;
}

const items = (list: readonly object[]): string => JSON.stringify(list).slice(1, -1);

/** A player's own records and events, with nothing of other players and no puzzle. */
export class Exports {
  constructor(private readonly database: Database) {}

  player(id: PlayerId): Promise<object | null> {
    return this.database.prisma.player.findUnique({
      where: { id },
      omit: { renameNumber: true, mergedInto: true },
    });
  }

  async list(playerId: PlayerId, name: string, skip: number): Promise<JsonPage> {
    const rows = await LISTS[name](this.database.prisma, {
      where: await belongingTo(this.database.prisma, playerId),
      skip,
      take: AT_ONCE,
    });
    return { json: items(rows), next: rows.length < AT_ONCE ? null : skip + AT_ONCE };
  }

  rooms(player: PlayerId, after: RoomId): Promise<VisitedRoom[]> {
    return visitedRooms(this.database.prisma, player, after, AT_ONCE);
  }

  async events(player: PlayerId, roomId: RoomId, after: number): Promise<JsonPage> {
    const { found, next } = await playerEvents(this.database.prisma, player, {
      roomId,
      after,
      take: AT_ONCE,
    });
    return {
      json: items(
        found.flatMap(({ round, event }) =>
          unwrapLate(event)
            .filter((each) => "member" in each && each.member === player)
            .map((each) => ({ round, ...withoutPuzzle(each) })),
        ),
      ),
      next,
    };
  }
}
