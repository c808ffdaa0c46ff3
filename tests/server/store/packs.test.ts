import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { backUp } from "@/server/backup/back-up";
import { verify } from "@/server/backup/verify";
import { copyDatabase } from "@/server/store/db/copy";
import { openDatabase } from "@/server/store/db/open";
import { batchOf } from "@/server/store/log/batch";
import { readEvents } from "@/server/store/log/events";
import { closeBots } from "../../support/bot";
import { lacks, startPostgresql } from "../../support/daemons";
import { operatorOf } from "../../support/operator";
import { readSite } from "../../support/sample-site";
import { scratchDatabase, scratchFolder, until } from "../../support/scratch";
import { startSite } from "../../support/site";

const FOLDER = "tests/fixtures/releases";
const noPostgresql = lacks("packing on PostgreSQL", "postgres", "initdb");
let postgresql: Awaited<ReturnType<typeof startPostgresql>> | undefined;
beforeAll(async () => void (postgresql = noPostgresql ? undefined : await startPostgresql()));
afterAll(() => postgresql?.stop());

type Site = Awaited<ReturnType<typeof startSite>>;

async function logsOf({ prisma }: Site) {
  const rooms = await prisma.room.findMany({ orderBy: { id: "asc" } });
  return Promise.all(rooms.map(({ id }) => readEvents(prisma, id)));
}

describe.each(noPostgresql ? ["SQLite"] : ["SQLite", "PostgreSQL"])("on %s", (kind) => {
  const newDatabase = async () =>
    kind === "SQLite" ? scratchDatabase() : await postgresql.newDatabase();

  // Later releases pack by themselves.
  test.each(["1.0.0.db", "1.1.0.db"])(
    "the release's database %s gives the same logs, answers, exports and reviews once it is packed",
    async (name) => {
      const { now, furnished, shown } = JSON.parse(
        readFileSync(join(FOLDER, name.replace(/db$/, "json")), "utf8"),
      );
      const file = join(scratchFolder(), name);
      copyFileSync(join(FOLDER, name), file);
      const url = await newDatabase();
      const databases = [
        await openDatabase(`file:${file}`, { role: "writer", backupFolder: "off" }),
        await openDatabase(url, { role: "tool", create: true }),
      ] as const;
      await copyDatabase(...databases, () => undefined);
      for (const each of databases) await each.close();

      const site = await startSite({ DATABASE_URL: url }, now);
      const commands = await site.prisma.event.findMany({
        where: { command: { not: null }, seq: { lt: 40 } },
      });
      const read = async () => ({
        logs: await logsOf(site),
        exported: (await site.request("/api/me/export", { token: furnished.session.token })).body,
        answers: await Promise.all(
          commands.map(({ roomId, data }) =>
            site.parts.store.events.findResult(roomId, JSON.parse(data)),
          ),
        ),
      });
      await read();
      const [before, rows] = [await read(), await site.prisma.event.count()];
      await site.parts.packer.sweep();
      expect(await site.prisma.event.count()).toBeLessThan(rows / 3);
      expect(await read()).toEqual(before);
      expect(await readSite(site, furnished)).toMatchObject(shown);
      const backup = join(scratchFolder(), "backup.db");
      await backUp(url, backup);
      await verify(backup);
    },
  );

  test("a room is packed, a value for each round, within a minute of emptying; its words can still be taken out, and its seqs stay used", async () => {
    const site = await startSite({ DATABASE_URL: await newDatabase() });
    const room = "coop/6x6-easy/packed";
    const [ann, bob] = [await site.joinBare(room, "Ann"), await site.join(room, "Bob")];
    const rude = await ann.send({ type: "chat", text: "Rude words" });
    await bob.send({ type: "chat", text: "Private words" });
    await ann.fill();
    await ann.send({ type: "rematch" });
    await bob.fill();
    for (const bot of [ann, bob]) await site.leave(bot);
    const [{ id }] = site.parts.rooms.all;
    site.skip(50_000);
    await until(async () => (await site.prisma.event.count()) === 1);
    expect(
      (await site.prisma.pack.findMany({ orderBy: { lastSeq: "asc" } })).map(
        ({ lastRound }) => lastRound,
      ),
    ).toEqual([1, 2]);

    const stale = { round: 1, event: { type: "answered", seq: 5, at: 0 } } as const;
    const commit = { id, key: room, events: [stale], receipts: [], milestones: [], snapshot: null };
    expect(await site.parts.store.events.write(batchOf([commit]))).toBe("lost");

    const again = await site.joinBare(room, ann.session);
    expect(
      await again.send({ type: "chat", text: "Rude words", client: ann.client, n: 1 }),
    ).toMatchObject({ seq: rude.seq });
    await (
      await operatorOf(site)
    ).act({ type: "delete-line", player: ann.id, room, line: rude.seq });
    await bob.api("me", { method: "DELETE" });
    expect(JSON.stringify(await logsOf(site))).not.toContain("words");
    expect((await again.api(`review?room=${room}&round=2`)).body.boards[0].strokes).toHaveLength(
      18,
    );
    closeBots();
  });
});
