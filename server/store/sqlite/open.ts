import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { SetupError } from "../../setup-error";
import type { Database, Role } from "../database";
import { PrismaClient } from "../generated/sqlite/client";
import { APPLIED, createMigrationsTable, type OnProgress, pendingMigrations } from "../migrate";
import { MACHINE_CLOCK } from "../wall-clock";
import { type Adapter, onOneConnection, statement } from "./adapter";
import { lockPath, takeLock, unlessServed } from "./lock";

const PRAGMAS = [
  // Every room's moves wait behind a lock, so the wait is brief and the client tries again.
  "busy_timeout = 200",
  "synchronous = FULL",
  // Without it, a Mac's drive is never asked to flush.
  "fullfsync = ON",
  "foreign_keys = ON",
  "secure_delete = ON",
];

/** Only a server's writer checkpoints while it runs: this SQLite can lose a commit if another does. */
const PRAGMAS_OF: Readonly<Record<Role, readonly string[]>> = {
  writer: PRAGMAS,
  reader: [...PRAGMAS, "query_only = ON"],
  tool: [...PRAGMAS, "wal_autocheckpoint = 0"],
};

/** Long enough for a tool to finish its checkpoint. */
const LOCK_WAIT_MS = 1000;

export const locationOf = (url: string): string =>
  resolve(url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length));

async function migrate(connection: Adapter, onProgress: OnProgress): Promise<void> {
  const column = async (sql: string): Promise<string[]> =>
    (await connection.queryRaw(statement(sql))).rows.map(([value]) => String(value));
  const tables = await column("SELECT name FROM sqlite_master");
  const pending = pendingMigrations(
    "sqlite",
    tables.includes("_prisma_migrations") ? await column(APPLIED) : [],
  );
  // Prisma's migrations rebuild tables, which must not set off cascades.
  await connection.executeScript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF;");
  for (const { sql, progress } of pending) {
    if (progress) onProgress(progress);
    await connection.executeScript(
      `BEGIN IMMEDIATE; ${createMigrationsTable("sqlite")}; ${sql} COMMIT;`,
    );
  }
  await connection.executeScript("PRAGMA foreign_keys = ON;");
}

/** SQLite writes on to a file that has been removed. This gives the check that throws once one has. */
function watchFiles(paths: readonly string[]): () => void {
  const idOf = (path: string): bigint | undefined =>
    statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const ids = paths.map(idOf);
  return () => {
    const gone = paths.find((path, index) => idOf(path) !== ids[index]);
    if (gone !== undefined)
      throw new Error(`${gone} has been removed or replaced. Put it back, or restart Seedoku.`);
  };
}

function createFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // It holds the daily secret, so it is made for its owner's eyes only. One that exists is not even
  // opened: closing it would lift every lock that this process has on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  accessSync(path, constants.W_OK);
}

async function openConnection(path: string, role: Role, onProgress: OnProgress): Promise<Adapter> {
  const stock = new PrismaLibSql({ url: pathToFileURL(path).href });
  const pragmas = PRAGMAS_OF[role].map((pragma) => `PRAGMA ${pragma};`).join(" ");
  async function connect(prepare?: (connection: Adapter) => Promise<void>): Promise<Adapter> {
    const connection = await stock.connect();
    try {
      await connection.executeScript(pragmas);
      await prepare?.(connection);
      // Reading opens the write-ahead log, which then stays for as long as this connection does.
      await connection.queryRaw(statement(APPLIED));
      return connection;
    } catch (error) {
      await connection.dispose();
      throw error;
    }
  }
  const first = await connect(
    role === "reader" ? undefined : (connection) => migrate(connection, onProgress),
  );
  return onOneConnection(
    first,
    connect,
    watchFiles([path, `${path}-wal`, ...(role === "writer" ? [lockPath(path)] : [])]),
  );
}

export async function open(url: string, role: Role, onProgress: OnProgress): Promise<Database> {
  const path = locationOf(url);
  if (role !== "reader") createFile(path);
  const unlock = role === "writer" ? await takeLock(path, LOCK_WAIT_MS) : undefined;
  if (unlock === null)
    throw new SetupError(
      "Another Seedoku is serving it. Stop that one, or name another database with --database or DATABASE_URL.",
    );
  const connection = await openConnection(path, role, onProgress).catch(async (error: unknown) => {
    await unlock?.();
    throw error;
  });
  const { provider, adapterName } = connection;
  const prisma = new PrismaClient({
    adapter: { provider, adapterName, connect: () => Promise.resolve(connection) },
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });

  // The driver's own closing makes no checkpoint, and would leave the whole site in the -wal file.
  async function checkpoint(): Promise<boolean> {
    const { rows } = await connection.queryRaw(statement("PRAGMA wal_checkpoint(TRUNCATE)"));
    const [[wasBlocked]] = rows;
    return Number(wasBlocked) === 0;
  }
  async function purge(): Promise<boolean> {
    if (role === "tool") await unlessServed(path, checkpoint);
    return role !== "writer" || checkpoint();
  }
  return {
    ...MACHINE_CLOCK,
    provider: "sqlite",
    location: path,
    prisma,
    purge,
    async close() {
      try {
        if (!(await purge()))
          throw new Error(
            `Another program is reading ${path}, so part of the site is still in its -wal file.`,
          );
      } finally {
        await prisma.$disconnect();
        await connection.dispose();
        await unlock?.();
      }
    },
  };
}
