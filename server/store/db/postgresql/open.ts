import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { syncedWallClock } from "../../../runtime/wall-clock";
import { PrismaClient } from "../../generated/postgresql/client";
import { databaseTime } from "../../site/clocks";
import type { ConnectionRole, Database, OpenOptions } from "../database";
import { migrate } from "./schema";
import { parseDatabaseUrl } from "./url";

/** A connection that says nothing for this long is taken for lost, as after a failover. A tool waits. */
const SILENCE_MS: Readonly<Record<ConnectionRole, number>> = {
  writer: 4000,
  reader: 8000,
  tool: 0,
};
/** Shorter than any silence, so that one with nothing to do is closed properly first. */
const IDLE_MS = 3000;
const CONNECT_MS = 4000;

/** A connection that breaks is dropped by the pool, and the query that needs it reports the fault. */
const ignore = (): void => undefined;

/** Only its host and name, since a password may be in the query too. */
export function locationOf(url: string): string {
  const { protocol, host, pathname } = parseDatabaseUrl(url);
  return `${protocol}//${host}${pathname}`;
}

const settingsOf = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: CONNECT_MS,
  keepAlive: true,
});

/** Works on a connection of its own, knowing which schema the URL asks for. */
export async function withClient<Found>(
  url: string,
  work: (client: pg.Client, schema: string | null) => Promise<Found>,
): Promise<Found> {
  const client = new pg.Client(settingsOf(url)).on("error", ignore);
  await client.connect();
  return work(client, parseDatabaseUrl(url).searchParams.get("schema")).finally(() => client.end());
}

/** pg's own query timeout would hand the dead connection back to the pool. */
function impatientSocket(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () =>
    socket.destroy(new Error(`PostgreSQL has not answered for ${silenceMs / 1000} seconds.`)),
  );
}

function sessionSettings(schema: string, role: ConnectionRole): string {
  return [
    `search_path = ${pg.escapeIdentifier(schema)}`,
    // The only style that pg can read.
    "DateStyle = ISO",
    // A transaction whose node has lost it must not keep its locks.
    `idle_in_transaction_session_timeout = ${2 * SILENCE_MS[role]}`,
  ]
    .map((setting) => `SET ${setting};`)
    .join(" ");
}

export async function open(url: string, opening: OpenOptions): Promise<Database> {
  const { role } = opening;
  const schema = await withClient(url, (client, asked) => migrate(client, asked, opening));
  const pool = new pg.Pool({
    ...settingsOf(url),
    idleTimeoutMillis: IDLE_MS,
    stream: () => impatientSocket(SILENCE_MS[role]),
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg does wait for it, whatever its types say
    onConnect: (client) => client.on("error", ignore).query(sessionSettings(schema, role)),
  }).on("error", ignore);
  // Generated from the same models; only its declared identity differs.
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    transactionOptions: { maxWait: 10_000, timeout: 60_000 },
  }) as unknown as Database["prisma"];
  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
  }

  const clock = await syncedWallClock(() => databaseTime(prisma)).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    ...clock,
    provider: "postgresql",
    location: locationOf(url),
    prisma,
    purge: () => Promise.resolve(true),
    close,
  };
}
