import type { PlayerId } from "../../lib/room/room";
import type { RoomId } from "../rooms/log";
import { withoutPuzzle } from "../rooms/visibility";
import { belongingTo } from "./aliases";
import type { Client, Database } from "./database";
import { eventsOf, roomsOf, type Visited } from "./traces";

const AT_ONCE = 500;

interface Page {
  readonly where: { readonly playerId: { in: PlayerId[] } };
  readonly skip: number;
  readonly take: number;
}

const LISTS = {
  games: ({ game }, page) =>
    game.findMany({
      ...page,
      orderBy: [{ startedAt: "asc" }, { roomId: "asc" }, { round: "asc" }],
      omit: { playerId: true, roomId: true, puzzle: true },
      include: { room: { select: { key: true } } },
    }),
  results: ({ result }, page) =>
    result.findMany({
      ...page,
      orderBy: [{ date: "asc" }, { difficulty: "asc" }],
      omit: { playerId: true },
    }),
  walkthroughs: ({ walkthrough }, page) =>
    walkthrough.findMany({ ...page, orderBy: { puzzle: "asc" }, omit: { playerId: true } }),
  challenges: ({ challenge }, page) =>
    challenge.findMany({
      ...page,
      orderBy: { source: "asc" },
      select: { key: true, timeMs: true, createdAt: true },
    }),
  clubs: ({ membership }, page) =>
    membership.findMany({
      ...page,
      where: { ...page.where, removed: false },
      orderBy: { clubId: "asc" },
      select: { joinedAt: true, club: { select: { name: true } } },
    }),
  answers: ({ answer }, page) =>
    answer.findMany({
      ...page,
      orderBy: [{ technique: "asc" }, { seed: "asc" }],
      omit: { playerId: true },
    }),
  devices: ({ token }, page) =>
    token.findMany({ ...page, orderBy: { hash: "asc" }, select: { label: true, seenAt: true } }),
  recoveryKeys: ({ recovery }, page) => recovery.findMany({ ...page, select: { createdAt: true } }),
  // Not what was reported, which is somebody else's.
  reports: ({ report }, page) =>
    report.findMany({ ...page, orderBy: { id: "asc" }, select: { kind: true, createdAt: true } }),
  operatorActions: async ({ action }, page) =>
    (await action.findMany({ ...page, orderBy: { number: "asc" } })).map(({ data, takenAt }) => ({
      ...(JSON.parse(data) as object),
      takenAt,
    })),
  merged: ({ player }, { where, ...page }) =>
    player.findMany({
      ...page,
      where: { id: where.playerId, mergedInto: { not: null } },
      orderBy: { id: "asc" },
      select: { id: true, createdAt: true },
    }),
} satisfies Record<string, (client: Client, page: Page) => Promise<object[]>>;

type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** Part of a list, as JSON without its brackets. `next` is where to go on from, or null at the end. */
export interface Part {
  readonly json: string;
  readonly next: number | null;
}

const items = (list: readonly object[]): string => JSON.stringify(list).slice(1, -1);

/** A player's own records and their own doings: nothing of other players, and no puzzle. */
export class Exports {
  constructor(private readonly database: Database) {}

  player(id: PlayerId): Promise<object | null> {
    return this.database.prisma.player.findUnique({
      where: { id },
      omit: { renameNumber: true, mergedInto: true },
    });
  }

  async list(playerId: PlayerId, name: ListName, skip: number): Promise<Part> {
    const rows = await LISTS[name](this.database.prisma, {
      where: await belongingTo(this.database.prisma, playerId),
      skip,
      take: AT_ONCE,
    });
    return { json: items(rows), next: rows.length < AT_ONCE ? null : skip + AT_ONCE };
  }

  rooms(player: PlayerId, after: RoomId): Promise<Visited[]> {
    return roomsOf(this.database.prisma, player, after, AT_ONCE);
  }

  async events(player: PlayerId, roomId: RoomId, after: number): Promise<Part> {
    const { found, next } = await eventsOf(this.database.prisma, player, {
      roomId,
      after,
      take: AT_ONCE,
    });
    return {
      json: items(found.map(({ round, event }) => ({ round, ...withoutPuzzle(event) }))),
      next,
    };
  }
}
