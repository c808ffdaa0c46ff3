// Each test shows why one workaround exists. When a library changes and one fails, look at that workaround again.
import { writeFileSync } from "node:fs";
import { Socket as NetSocket } from "node:net";
import { join } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { Piscina } from "piscina";
import { expect, onTestFinished, test, vi } from "vitest";
import { broadcast } from "@/server/socket/channel";
import { queryOn, statement } from "@/server/store/db/sqlite/adapter";
import { scratchDatabase, scratchFolder, until } from "../support/scratch";
import { startSite } from "../support/site";

async function stockAdapter(url = scratchDatabase()) {
  const adapter = await new PrismaLibSql({ url }).connect();
  onTestFinished(() => adapter.dispose());
  return adapter;
}

test("sqlite/adapter.ts: the stock adapter loses its pragmas with its first transaction", async () => {
  const adapter = await stockAdapter();
  const query = queryOn(adapter);
  await adapter.executeScript("PRAGMA secure_delete = ON");
  expect(await query("PRAGMA secure_delete")).toEqual(["1"]);
  await (await adapter.startTransaction()).commit();
  expect(await query("PRAGMA secure_delete")).toEqual(["0"]);
});

test("sqlite/adapter.ts: a statement that met a lock blocks its connection's later commits", async () => {
  const url = scratchDatabase();
  const [ours, other] = [await stockAdapter(url), await stockAdapter(url)];
  const run = (sql: string) => ours.executeRaw(statement(sql));
  await ours.executeScript(
    "PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 0; CREATE TABLE t (n)",
  );
  await other.executeRaw(statement("BEGIN IMMEDIATE"));
  await expect(run("INSERT INTO t VALUES (1)")).rejects.toMatchObject({
    cause: { kind: "SocketTimeout" },
  });
  await other.executeRaw(statement("COMMIT"));
  await run("BEGIN");
  await expect(run("COMMIT")).rejects.toThrow();
});

test("bin/thread.cjs: Piscina loads an ES module with require", async () => {
  const filename = join(scratchFolder(), "worker.mjs");
  writeFileSync(
    filename,
    `import { createRequire } from "node:module";
    export default () => import.meta.filename in createRequire(import.meta.url).cache;`,
  );
  const pool = new Piscina({ filename, maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(await pool.run(null)).toBe(true);
});

test("socket/channel.ts: a broadcast is the very packet that socket.io would send", async () => {
  const site = await startSite();
  const ann = await site.joinBare("coop/easy/packets");
  const packets: unknown[] = [];
  ann.socket.io.engine.on(
    "packet",
    ({ data }) => String(data).includes('"react"') && packets.push(data),
  );
  const { connections } = site.parts.rooms.all[0];
  const message = { player: "é😀", reaction: "clap" } as const;
  broadcast(connections, "react", message);
  connections[0].channel.send("react", message);
  await until(() => packets.length === 2);
  expect(packets[0]).toBe(packets[1]);
});

test("socket/batch-writes.ts: a move's event and its answer leave in one write, past engine.io's queue", async () => {
  const site = await startSite();
  const ann = await site.joinBare("coop/easy/one-write");
  const writes = [
    vi.spyOn(NetSocket.prototype, "_write"),
    vi.spyOn(NetSocket.prototype, "_writev"),
  ];
  await ann.send({ type: "set", cell: ann.givens.indexOf("."), digit: 1 });
  const written = writes
    .flatMap(({ mock }) => mock.calls)
    .map(([data]) =>
      Array.isArray(data) ? data.map(({ chunk }) => chunk).join("") : String(data),
    );
  expect(written.filter((text) => /"move"|"conflicts"/.test(text))).toEqual([
    expect.stringMatching(/"move".*"conflicts"/s),
  ]);
});
