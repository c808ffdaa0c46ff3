// npm run bench:upgrade: the first start on a database of the first release's with two million events.
import { startPostgresql } from "../tests/support/daemons";
import { makeFirstReleaseDatabase } from "../tests/support/first-release";
import { scratchDatabase } from "../tests/support/scratch";
import { serveUntil } from "../tests/support/upgrade";

const [GAMES, EVENTS_A_GAME] = [40_000, 50];

async function measure(url: string): Promise<Record<string, string>> {
  await makeFirstReleaseDatabase(url, GAMES, EVENTS_A_GAME);
  const upgrading = await serveUntil(url, /ready/);
  const ordinary = await serveUntil(url, /ready/);
  const [first, second] = [upgrading, ordinary].map((lines) => lines[lines.length - 1].ms);
  return {
    "steps shown": String(upgrading.length - 1),
    "first start ms": first.toFixed(0),
    "next start ms": second.toFixed(0),
    ratio: (first / second).toFixed(2),
  };
}

const postgresql = await startPostgresql();
try {
  console.table({
    SQLite: await measure(scratchDatabase()),
    PostgreSQL: await measure(await postgresql.newDatabase()),
  });
} finally {
  await postgresql.stop();
}
