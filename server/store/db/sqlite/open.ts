import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { SetupError } from "../../../runtime/setup-error";
import { MACHINE_CLOCK } from "../../../runtime/wall-clock";
import { PrismaClient } from "../../generated/sqlite/client";
import type { ConnectionRole, Database, OpenOptions } from "../database";
import { APPLIED, pendingMigrations } from "../migrate";
import { type Adapter, queryOn, singleConnectionAdapter, statement } from "./adapter";
import { refuseIfBackedUp } from "./backup-folder";
import { lockPath, type Release, takeLock, unlessServed } from "./lock";
import { appliedMigrations, migrate } from "./migrate";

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
const PRAGMAS_OF: Readonly<Record<ConnectionRole, readonly string[]>> = {
  writer: PRAGMAS,
  reader: [...PRAGMAS, "query_only = ON"],
  tool: [...PRAGMAS, "wal_autocheckpoint = 0"],
};

/** Long enough for a tool to finish its checkpoint. */
const LOCK_WAIT_MS = 1000;

export const NO_FILE = "There is no database there. Name it with --database or DATABASE_URL.";

export const locationOf = (url: string): string =>
  resolve(url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length));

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

/** Makes the file if it is missing and may be made. */
function prepareFile(path: string, { role, create, backupFolder }: OpenOptions): void {
  if (role === "writer" && !statSync(path, { throwIfNoEntry: false })?.size)
    refuseIfBackedUp(path, backupFolder);
  if (role !== "writer" && !create && !existsSync(path)) throw new SetupError(NO_FILE);
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // SQLite needs a little room even to read, and calls the lack of it an I/O error.
  const { blocks, bfree } = statfsSync(dirname(path));
  if (blocks > 0 && bfree === 0 && !existsSync(`${path}-shm`))
    throw new SetupError("Its disk is full. Make some room there.");
  // It holds the daily secret, so it is made for its owner's eyes only. One that exists is not even
  // opened: closing it would lift every lock that this process has on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  accessSync(path, constants.W_OK);
}

async function connect(path: string, role: ConnectionRole): Promise<Adapter> {
  const connection = await new PrismaLibSql({ url: pathToFileURL(path).href }).connect();
  try {
    await connection.executeScript(PRAGMAS_OF[role].map((each) => `PRAGMA ${each};`).join(" "));
    // Reading opens the write-ahead log, which then stays for as long as this connection does.
    pendingMigrations("sqlite", await appliedMigrations(queryOn(connection)));
    return connection;
  } catch (error) {
    await connection.dispose();
    throw error;
  }
}

async function lockToServe(path: string): Promise<Release> {
  const unlock = await takeLock(path, LOCK_WAIT_MS);
  if (unlock) return unlock;
  throw new SetupError(
    "Another Seedoku is serving it. Stop that one, or name another database with --database or DATABASE_URL.",
  );
}

export async function open(url: string, opening: OpenOptions): Promise<Database> {
  const { role } = opening;
  const path = locationOf(url);
  if (role !== "reader") prepareFile(path, opening);
  const first = await connect(path, role);
  let unlock: Release | undefined;
  try {
    if (role === "writer") unlock = await lockToServe(path);
    const query = queryOn(first);
    if (role !== "reader")
      await migrate(path, { query, run: (sql) => first.executeScript(sql) }, opening);
    // A file that has only now been given a write-ahead log has yet to open it.
    await query(APPLIED);
  } catch (error) {
    await first.dispose();
    await unlock?.();
    throw error;
  }
  const connection = singleConnectionAdapter(
    first,
    () => connect(path, role),
    watchFiles([path, `${path}-wal`, ...(role === "writer" ? [lockPath(path)] : [])]),
  );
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
        if (!(await purge())) throw new Error("Another program is reading it");
      } catch (error) {
        // A tool's own work is done, and the next start makes the checkpoint.
        if (role === "tool") return;
        throw new SetupError(
          `Part of the site is still in ${path}-wal, so keep that file with the database. Nothing is lost, and the next start carries on. ${(error as Error).message}.`,
        );
      } finally {
        await prisma.$disconnect();
        await connection.dispose();
        await unlock?.();
      }
    },
  };
}
