import type { DataCounts } from "@/lib/protocol/http";
import { modesWhere } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import type { Client } from "../db/database";
import type { Prisma } from "../generated/sqlite/client";

interface Theirs {
  readonly playerId: { in: PlayerId[] };
}

export interface Page {
  readonly where: Theirs;
  readonly skip: number;
  readonly take: number;
}

interface Rows {
  deleteMany(args: { where: object }): Promise<unknown>;
  updateMany(args: { where: object; data: object }): Promise<unknown>;
}

interface PlayerTable {
  readonly rows: (client: Client) => Rows;
  /** The column that names the player, where that is not `playerId`. */
  readonly column?: string;
  /** What a merge does with the old id's rows. Those that `stay` are found through its alias. */
  readonly onMerge: "stay" | "move" | "end";
  /** When a deletion takes them: in its first step, a room at a time, or with the player's own row. */
  readonly erased: "first" | "by-room" | "last";
  /** Whether a row stops an idle guest from being deleted. */
  readonly keepsGuest: boolean;
  readonly exported?: readonly [
    name: string,
    list: (client: Client, page: Page) => Promise<object[]>,
  ];
  /** How much a player would leave behind by signing in as somebody else. */
  readonly count?: readonly [
    name: keyof DataCounts,
    count: (client: Client, where: Theirs) => Promise<number>,
  ];
}

type Relation = keyof Prisma.PlayerCountOutputType;

const AMONG_FRIENDS = modesWhere(({ isHosted }) => isHosted).map((mode) => ({
  key: { startsWith: `${mode}/` },
}));

/**
 * Every table that names a player. Export, merge, deletion, cleanup and the counts on `/me` read this. A
 * new table fails to compile until it has a row here.
 */
const TABLES: Readonly<Record<Relation, PlayerTable>> = {
  games: {
    rows: ({ game }) => game,
    onMerge: "stay",
    erased: "by-room",
    keepsGuest: true,
    exported: [
      "games",
      ({ game }, page) =>
        game.findMany({
          ...page,
          orderBy: [{ startedAt: "asc" }, { roomId: "asc" }, { round: "asc" }],
          omit: { playerId: true, roomId: true, puzzle: true, roundOpen: true },
          include: { room: { select: { key: true } } },
        }),
    ],
    count: ["games", ({ game }, where) => game.count({ where })],
  },
  results: {
    rows: ({ result }) => result,
    onMerge: "move",
    erased: "first",
    keepsGuest: true,
    exported: [
      "results",
      ({ result }, page) =>
        result.findMany({
          ...page,
          orderBy: [{ date: "asc" }, { difficulty: "asc" }],
          omit: { playerId: true },
        }),
    ],
    count: [
      "days",
      async ({ result }, where) =>
        (await result.groupBy({ by: ["date"], where: { ...where, status: { not: "late" } } }))
          .length,
    ],
  },
  walkthroughs: {
    rows: ({ walkthrough }) => walkthrough,
    onMerge: "stay",
    erased: "last",
    keepsGuest: false,
    exported: [
      "walkthroughs",
      ({ walkthrough }, page) =>
        walkthrough.findMany({ ...page, orderBy: { puzzle: "asc" }, omit: { playerId: true } }),
    ],
  },
  challenges: {
    rows: ({ challenge }) => challenge,
    onMerge: "stay",
    erased: "last",
    keepsGuest: true,
    exported: [
      "challenges",
      ({ challenge }, page) =>
        challenge.findMany({
          ...page,
          orderBy: { source: "asc" },
          select: { key: true, timeMs: true, createdAt: true },
        }),
    ],
    count: ["challenges", ({ challenge }, where) => challenge.count({ where })],
  },
  memberships: {
    rows: ({ membership }) => membership,
    onMerge: "move",
    erased: "first",
    keepsGuest: true,
    exported: [
      "clubs",
      ({ membership }, page) =>
        membership.findMany({
          ...page,
          where: { ...page.where, removed: false },
          orderBy: { clubId: "asc" },
          select: { joinedAt: true, club: { select: { name: true } } },
        }),
    ],
    count: [
      "clubs",
      ({ membership }, where) => membership.count({ where: { ...where, removed: false } }),
    ],
  },
  answers: {
    rows: ({ answer }) => answer,
    onMerge: "stay",
    erased: "last",
    keepsGuest: true,
    exported: [
      "answers",
      ({ answer }, page) =>
        answer.findMany({
          ...page,
          orderBy: [{ technique: "asc" }, { seed: "asc" }],
          omit: { playerId: true },
        }),
    ],
    count: ["answers", ({ answer }, where) => answer.count({ where })],
  },
  // An export gives each room's events instead.
  visits: {
    rows: ({ visit }) => visit,
    onMerge: "stay",
    erased: "by-room",
    keepsGuest: true,
    count: [
      "rooms",
      async ({ visit }, where) => {
        const room = { OR: AMONG_FRIENDS, games: { none: where } };
        return (await visit.groupBy({ by: ["roomId"], where: { ...where, room } })).length;
      },
    ],
  },
  tokens: {
    rows: ({ token }) => token,
    onMerge: "move",
    erased: "first",
    keepsGuest: false,
    exported: [
      "devices",
      ({ token }, page) =>
        token.findMany({
          ...page,
          orderBy: { hash: "asc" },
          select: { label: true, seenAt: true },
        }),
    ],
  },
  // Whoever has a key or a code was trusted with the old player, and not with the merged one.
  recoveries: {
    rows: ({ recovery }) => recovery,
    onMerge: "end",
    erased: "first",
    keepsGuest: true,
    exported: [
      "recoveryKeys",
      ({ recovery }, page) => recovery.findMany({ ...page, select: { createdAt: true } }),
    ],
  },
  transfers: {
    rows: ({ transfer }) => transfer,
    onMerge: "end",
    erased: "first",
    keepsGuest: false,
  },
  entrants: {
    rows: ({ entrant }) => entrant,
    onMerge: "stay",
    erased: "last",
    keepsGuest: false,
  },
  reports: {
    rows: ({ report }) => report,
    onMerge: "move",
    erased: "first",
    keepsGuest: true,
    // Not what was reported, which is somebody else's.
    exported: [
      "reports",
      ({ report }, page) =>
        report.findMany({
          ...page,
          orderBy: { id: "asc" },
          select: { kind: true, createdAt: true },
        }),
    ],
  },
  accusations: {
    rows: ({ report }) => report,
    column: "accusedId",
    onMerge: "move",
    erased: "first",
    keepsGuest: true,
  },
  actions: {
    rows: ({ action }) => action,
    onMerge: "move",
    erased: "first",
    keepsGuest: true,
    exported: [
      "operatorActions",
      async ({ action }, page) =>
        (await action.findMany({ ...page, orderBy: { number: "asc" } })).map(
          ({ data, takenAt }) => ({
            ...(JSON.parse(data) as object),
            takenAt,
          }),
        ),
    ],
  },
};

export const PLAYER_TABLES = Object.entries(TABLES).map(([relation, table]) => ({
  relation,
  column: "playerId",
  ...table,
}));
