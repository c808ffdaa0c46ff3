// @module-tag slow
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/server/store/db/open";
import { lacks, startPostgresql } from "../../support/daemons";
import { makeFirstReleaseDatabase } from "../../support/first-release";
import { scratchDatabase } from "../../support/scratch";
import { serveUntil } from "../../support/upgrade";

/** Enough that the first step is still at work when the kill comes. */
const GAMES = 50_000;

async function expectUpgradeToSurviveAKill(url: string, ofTheCopy: RegExp) {
  await makeFirstReleaseDatabase(url, GAMES, 1);
  const said = async (last: RegExp) => (await serveUntil(url, last)).map(({ text }) => text);
  expect(await said(/Upgrading/)).toEqual([
    expect.stringMatching(ofTheCopy),
    expect.stringMatching(/^Upgrading the database: step 1 of \d+…$/),
  ]);
  await said(/step 2|ready/);
  expect((await said(/ready/)).at(-1)).toBe("Seedoku is ready.");
  expect(await said(/ready/)).toEqual(["Seedoku is ready."]);

  const { prisma, close } = await openDatabase(url);
  onTestFinished(close);
  expect(await prisma.event.count()).toBe(GAMES);
  expect(await prisma.game.count({ where: { repeat: true } })).toBe(GAMES / 2);
  expect(await prisma.game.count({ where: { repeat: false } })).toBe(GAMES / 2);
}

test("an upgrade of SQLite shows its progress, and goes on after a kill", async () => {
  await expectUpgradeToSurviveAKill(scratchDatabase(), /^Copying the database/);
});

test.skipIf(lacks("the upgrade of PostgreSQL", "postgres", "initdb"))(
  "so does one of PostgreSQL",
  async () => {
    const postgresql = await startPostgresql();
    onTestFinished(() => postgresql.stop());
    await expectUpgradeToSurviveAKill(await postgresql.newDatabase(), /^No copy of a PostgreSQL/);
  },
);
