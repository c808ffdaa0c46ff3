import { SetupError } from "../../runtime/setup-error";
import type { Prisma } from "../generated/sqlite/client";
import type { Client, Database } from "./database";

type Row = Record<string, unknown>;

interface Table {
  count(): Promise<number>;
  findMany(args: object): Promise<Row[]>;
  createMany(args: { data: Row[] }): Promise<unknown>;
}

/** Every table with its primary key, each after those that it refers to. */
const KEYS: Readonly<Record<Uncapitalize<Prisma.ModelName>, readonly string[]>> = {
  setting: ["name"],
  node: ["id"],
  player: ["id"],
  token: ["hash"],
  transfer: ["hash"],
  recovery: ["hash"],
  entrant: ["playerId"],
  room: ["id"],
  event: ["roomId", "seq"],
  pack: ["roomId", "lastSeq"],
  receipt: ["roomId", "playerId", "client", "n"],
  clientNumber: ["roomId", "playerId", "client"],
  roomCode: ["code"],
  visit: ["roomId", "seq"],
  game: ["roomId", "round", "playerId"],
  surprise: ["roomId", "round"],
  walkthrough: ["playerId", "puzzle"],
  answer: ["playerId", "technique", "seed"],
  result: ["playerId", "date", "difficulty"],
  challenge: ["id"],
  club: ["id"],
  membership: ["clubId", "playerId"],
  operatorKey: ["hash"],
  report: ["id", "playerId"],
  action: ["number"],
};

const PAGE = 2000;
const A_DAY = { timeout: 86_400_000 };

// Prisma gives each table a type of its own, and this code treats them all alike.
const tableOf = (client: Client, name: string): Table =>
  (client as unknown as Record<string, Table>)[name];

/** The rows that come after this one in key order. The bound on the first column lets an index seek. */
const after = (row: Row, key: readonly string[]): object => ({
  [key[0]]: { gte: row[key[0]] },
  OR: key.map((column, index) => ({
    ...Object.fromEntries(key.slice(0, index).map((each) => [each, row[each]])),
    [column]: { gt: row[column] },
  })),
});

/** All of a table's rows, a page at a time. */
export async function* pagesOfTable(client: Client, name: keyof typeof KEYS): AsyncIterable<Row[]> {
  const query = { orderBy: KEYS[name].map((column) => ({ [column]: "asc" })), take: PAGE };
  let rows = await tableOf(client, name).findMany(query);
  while (rows.length > 0) {
    yield rows;
    rows = await tableOf(client, name).findMany({
      ...query,
      where: after(rows[rows.length - 1], KEYS[name]),
    });
  }
}

export const TABLES = Object.keys(KEYS) as (keyof typeof KEYS)[];

/** Copies a whole site into an empty database: all of it as it stood at one moment, or none. */
export async function copyDatabase(
  from: Database,
  to: Database,
  onProgress: (table: string, done: number, total: number) => void,
): Promise<void> {
  if (from.location === to.location)
    throw new SetupError("A database can't be copied onto itself.");
  async function copy(source: Client, target: Client): Promise<void> {
    if ((await target.player.count()) + (await target.room.count()) > 0) {
      throw new SetupError(
        `The database at ${to.location} is in use already. Copy into an empty one.`,
      );
    }
    await target.setting.deleteMany();
    await target.node.deleteMany();
    for (const name of TABLES) {
      const total = await tableOf(source, name).count();
      let done = 0;
      for await (const data of pagesOfTable(source, name)) {
        await tableOf(target, name).createMany({ data });
        onProgress(name, (done += data.length), total);
      }
    }
  }
  await from.prisma.$transaction(
    (source) => to.prisma.$transaction((target) => copy(source, target), A_DAY),
    { ...A_DAY, isolationLevel: "Serializable" },
  );
}
