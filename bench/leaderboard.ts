// npm run bench:leaderboard: a million results, 100,000 of them on today's hard puzzle.
import { quantile } from "../lib/solver/trial/statistics";
import { Results } from "../server/store/daily/results";
import { dailyStandingsOf } from "../server/store/daily/standings";
import { openDatabase } from "../server/store/db/open";
import { scratchDatabase } from "../tests/support/scratch";

const PLAYERS = 100_000;
/** Most keep the name that they were given, so names repeat. */
const NAMES = 2000;
const database = await openDatabase(scratchDatabase(), { role: "tool", create: true });
await database.prisma.$executeRaw`
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${PLAYERS})
  INSERT INTO Player (id, name, createdAt) SELECT lower(hex(randomblob(8))), 'Player ' || (i % ${NAMES}), '2026-01-01T00:00:00.000+00:00' FROM n`;
for (let day = 16; day <= 25; day++) {
  await database.prisma
    .$executeRaw`INSERT INTO Result (playerId, date, difficulty, timeMs, status) SELECT id, ${`2026-12-${day}`}, 'hard', 90000 + abs(random()) % 1200000, 'ranked' FROM Player`;
}

const results = new Results(database);
const daily = { date: "2026-12-25", difficulty: "hard" } as const;
const slowest = await database.prisma.result.findFirstOrThrow({
  where: daily,
  orderBy: { timeMs: "desc" },
});
const followers = (await database.prisma.player.findMany({ take: 2000 })).map(({ id }) => id);
const QUERIES = {
  "the first page, with the total": () => results.page(daily, 0, 50, []),
  "the last page, with the total": () => results.page(daily, PLAYERS - 50, 50, []),
  "my rank, as the slowest": () => dailyStandingsOf(database, daily, [slowest.playerId], PLAYERS),
  "2,000 followers' ranks": () => dailyStandingsOf(database, daily, followers, PLAYERS),
  "the histogram": () => results.histogram(daily),
};

const rows = [];
for (const [query, run] of Object.entries(QUERIES)) {
  const times: number[] = [];
  for (let pass = 0; pass < 100; pass++) {
    const began = performance.now();
    await run();
    times.push(performance.now() - began);
  }
  rows.push({
    query,
    "median ms": quantile(times, 0.5).toFixed(1),
    "p95 ms": quantile(times, 0.95).toFixed(1),
  });
}
console.log(`${(await database.prisma.result.count()).toLocaleString("en")} results`);
console.table(rows);
await database.close();
