// A database as the first release left it, of any size, and of either kind.
import { readdirSync, readFileSync } from "node:fs";
import { createClient } from "@libsql/client";
import pg from "pg";
import { createMigrationsTable } from "@/server/store/db/migrate";

const GAMES_A_PLAYER = 10;
const WHEN = "'2026-01-01T00:00:00.000+00:00'";

const rowsOf = (table: string, count: number, values: string) => `
  WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})
  INSERT INTO "${table}" SELECT ${values} FROM n;`;

async function runScript(url: string, script: string) {
  if (url.startsWith("file:")) {
    const client = createClient({ url });
    await client.executeMultiple(`${script} PRAGMA journal_mode = WAL;`);
    return client.close();
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query(script).finally(() => client.end());
}

/** Each player has solved five seeds twice, so the upgrade marks half of the games as repeats. */
export async function makeFirstReleaseDatabase(url: string, games: number, eventsAGame: number) {
  const provider = url.startsWith("file:") ? "sqlite" : "postgresql";
  const [first] = readdirSync(`prisma/${provider}/migrations`).sort();
  const [room, player] = ["'room-' || i", `'player-' || (i / ${GAMES_A_PLAYER})`];
  const seed = `'seed-' || (i % ${GAMES_A_PLAYER / 2})`;
  const move = `'{"type":"changed","at":1767225600000,"member":"player-0","changes":[{"cell":0,"digit":1}]}'`;
  await runScript(
    url,
    `BEGIN;
    ${readFileSync(`prisma/${provider}/migrations/${first}/migration.sql`, "utf8")};
    ${createMigrationsTable(provider)};
    INSERT INTO "_prisma_migrations" (id, checksum, finished_at, migration_name) VALUES ('', '', ${WHEN}, '${first}');
    ${rowsOf("Player", games / GAMES_A_PLAYER, `'player-' || i, 'Player ' || i, ${WHEN}`)}
    ${rowsOf("Room", games, `${room}, 'solo/easy/' || ${seed}, ${WHEN}, NULL`)}
    ${rowsOf("Visit", games, `${room}, 1, ${player}`)}
    ${rowsOf("Game", games, `${room}, 1, ${player}, 'solo', 'easy', ${seed}, ${WHEN}, true, 60000, false, false`)}
    ${rowsOf("Event", games * eventsAGame, `'room-' || (i / ${eventsAGame}), 1 + i % ${eventsAGame}, 1, NULL, ${move}`)}
    COMMIT;`,
  );
}
