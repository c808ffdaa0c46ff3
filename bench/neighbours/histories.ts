import { roomIdOf } from "../../server/log/room-log";
import { BareClient, emptyCells } from "../../tests/support/bot";
import type { ServerProcess } from "../../tests/support/server-process";
import { type Scenario, stock, upTo } from "./scenario";

const GAMES = 5000;
const MOVES = 20_000;

/** A player who has really played one game, of which there are then thousands of copies. */
async function veteran(server: ServerProcess): Promise<BareClient> {
  const bot = await BareClient.join(server.url, "solo/easy/0");
  await bot.fill();
  bot.socket.close();
  const keys = upTo(GAMES).map(
    (name) => ({ mode: "solo", difficulty: "easy", name: String(name) }) as const,
  );
  const [first, ...copies] = keys.map((key) => roomIdOf(key, bot.id));
  await stock(server, async ({ prisma }) => {
    const ids = JSON.stringify(copies);
    await prisma.$executeRaw`INSERT INTO Room SELECT value, 'solo/easy/' || (copy.key + 1), createdAt, snapshot
      FROM json_each(${ids}) copy, Room WHERE Room.id = ${first}`;
    for (const table of ["Event", "Visit", "Game"]) {
      const columns = await prisma.$queryRaw<
        { name: string }[]
      >`SELECT name FROM pragma_table_info(${table})`;
      const list = columns.map(({ name }) => (name === "roomId" ? "value" : `"${name}"`)).join();
      await prisma.$executeRawUnsafe(
        `INSERT INTO ${table} SELECT ${list} FROM json_each(?) CROSS JOIN ${table} WHERE roomId = ?`,
        ids,
        first,
      );
    }
  });
  return bot;
}

export const exporting: Scenario = async (server) => {
  const bot = await veteran(server);
  return async () => {
    const { text } = await bot.api("me/export");
    const { rooms } = JSON.parse(text) as { rooms: unknown[] };
    return { rooms: rooms.length, "MB exported": Math.round(text.length / 1e6) };
  };
};

export const deleting: Scenario = async (server) => {
  const bot = await veteran(server);
  return async () => ({ status: (await bot.api("me", { method: "DELETE" })).status });
};

export const longBoard: Scenario = async (server) => {
  const bot = await BareClient.join(server.url, "solo/easy/long");
  const [cell, ...others] = emptyCells(bot.givens);
  const move = (n: number): object => ({ type: "set", cell, digit: 1 + (n % 2) });
  for (let made = others.length + 2; made < MOVES; made += 500)
    await Promise.all(upTo(Math.min(500, MOVES - made)).map((n) => bot.send(move(n))));
  await bot.send({ type: "erase", cells: [cell] });
  await bot.fill();
  return async () => {
    const statuses = new Set<number>();
    for (let times = 0; times < 5; times++)
      statuses.add((await bot.api(`review?room=${bot.room}`)).status);
    const again = await Promise.all(upTo(100).map((n) => bot.send({ ...move(n), n: n + 1 })));
    return {
      "five reviews' status": [...statuses].join(),
      "answered again": again.filter(({ ok }) => ok).length,
    };
  };
};
