import { accessSync, closeSync, constants, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type Client as Driver,
  createClient,
  type InStatement,
  type Transaction,
} from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import type { Database } from "./database";
import { PrismaClient } from "./generated/sqlite/client";
import { APPLIED, createMigrationsTable, pendingSql } from "./migrate";

// Waiting for a lock blocks the whole process, so it waits briefly and the client tries again.
const PRAGMAS =
  "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 200; PRAGMA secure_delete = FAST;";

export const sqlitePath = (url: string): string =>
  resolve(url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length));

/**
 * The driver gives each transaction its connection to keep and opens another, which loses the
 * pragmas and leaks file handles. Prisma's adapter already keeps all else out while a transaction
 * is open, so here they all run on the one connection.
 */
function onOneConnection(driver: Driver): Driver {
  let inTransaction = false;
  const reconnect = async (): Promise<void> => {
    driver.reconnect();
    await driver.executeMultiple(PRAGMAS);
  };
  // A statement that met a lock is never reset by the driver, and would block every later commit.
  const execute = (statement: InStatement): ReturnType<Driver["execute"]> =>
    driver.execute(statement).catch(async (error: unknown) => {
      if (!inTransaction && (error as { code?: string }).code === "SQLITE_BUSY") await reconnect();
      throw error;
    });
  const rollback = async (): Promise<void> => {
    inTransaction = false;
    // Some errors have already rolled back. A new connection is certain to be clean.
    await driver.execute("ROLLBACK").catch(reconnect);
  };
  const commit = async (): Promise<void> => {
    await driver.execute("COMMIT").catch(async (error: unknown) => {
      await rollback();
      throw error;
    });
    inTransaction = false;
  };
  const transaction = async (): Promise<Partial<Transaction>> => {
    await execute("BEGIN IMMEDIATE");
    inTransaction = true;
    return { execute, commit, rollback };
  };
  // These are all that the adapter calls.
  return { execute, transaction, close: () => driver.close() } as unknown as Driver;
}

async function migrate(driver: Driver): Promise<void> {
  const migrationsTable = await driver.execute(
    "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'",
  );
  const applied =
    migrationsTable.rows.length === 0
      ? []
      : (await driver.execute(APPLIED)).rows.map((row) => row[0] as string);
  const pending = pendingSql("sqlite", applied);
  // Prisma's migrations rebuild tables, which must not set off cascades.
  await driver.executeMultiple("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF;");
  for (const sql of pending)
    await driver.executeMultiple(
      `BEGIN IMMEDIATE; ${createMigrationsTable("sqlite")}; ${sql} COMMIT;`,
    );
}

export async function openSqlite(url: string): Promise<Database> {
  const path = sqlitePath(url);
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // It holds the daily secret, so it is made for its owner's eyes only.
  closeSync(openSync(path, "a", 0o600));
  const driver = createClient({ url: pathToFileURL(path).href });
  try {
    await driver.executeMultiple(PRAGMAS);
    await migrate(driver);
    await driver.executeMultiple(PRAGMAS);
  } catch (error) {
    driver.close();
    throw error;
  }
  const adapter = Object.assign(new PrismaLibSql({ url }), {
    createClient: () => onOneConnection(driver),
  });
  const prisma = new PrismaClient({
    adapter,
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return {
    provider: "sqlite",
    location: path,
    prisma,
    now: Date.now,
    setClock: () => Promise.resolve(true),
    async close() {
      await prisma.$disconnect();
      driver.close();
    },
  };
}
