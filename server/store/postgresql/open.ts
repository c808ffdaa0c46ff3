import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Database } from "./database";
import { PrismaClient } from "./generated/postgresql/client";
import { APPLIED, createMigrationsTable, pendingSql } from "./migrate";

/** The lock that Prisma's own migrator takes. */
const MIGRATION_LOCK = 72707369;

async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    // Nodes that start together wait here, and then find nothing left to do.
    await client.query(
      `BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${createMigrationsTable("postgresql")}`,
    );
    const { rows } = await client.query<{ migration_name: string }>(APPLIED);
    for (const sql of pendingSql(
      "postgresql",
      rows.map((row) => row.migration_name),
    ))
      await client.query(sql);
    await client.query("COMMIT");
  } finally {
    client.release(true);
  }
}

export const withoutPassword = (url: string): string =>
  url.replace(/\/\/.*@/, "//").replace(/\?.*/, "");

export async function openPostgresql(url: string): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 });
  // A connection that breaks is dropped by the pool, and the query that needs it reports the fault.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));

  // Nodes' clocks may disagree, so they all keep the database's, by a steady timer of their own.
  let offset = 0;
  let slowest = Infinity;
  async function setClock(): Promise<boolean> {
    const asked = performance.now();
    const { rows } = await pool.query<{ ms: string }>(
      "SELECT extract(epoch FROM clock_timestamp()) * 1000 AS ms",
    );
    const answered = performance.now();
    // A slow answer says little about the time. The bar rises until one passes.
    const isTrusted = answered - asked <= slowest;
    slowest = 2 * Math.max(5, Math.min(slowest, answered - asked));
    if (isTrusted) offset = Number(rows[0].ms) - (asked + answered) / 2;
    return isTrusted;
  }

  try {
    await migrate(pool);
    // The first answer includes connecting.
    await setClock();
    await setClock();
  } catch (error) {
    await pool.end();
    throw error;
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 10_000, timeout: 60_000 },
  });
  return {
    provider: "postgresql",
    location: withoutPassword(url),
    // Generated from the same models; only its declared identity differs.
    prisma: prisma as unknown as Database["prisma"],
    now: () => Math.round(performance.now() + offset),
    setClock,
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}
