import { expect, test } from "vitest";
import { addDays } from "@/lib/basics/dates";
import { emptyCells } from "../../support/bot";
import { DAY_MS, startSite } from "../../support/site";

const TODAY = "2026-12-25";

test("there is a beginner's daily, with its own leaderboard, and it counts for the streak", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 45_000, "daily/beginner/today");
  expect(emptyCells(ann.givens)).toHaveLength(20);
  const ranked = async (difficulty: string) =>
    (await ann.api(`daily/${difficulty}/today/leaderboard`)).body.entries;
  expect(await ranked("beginner")).toMatchObject([{ name: "Ann", timeMs: 45_000 }]);
  expect(await ranked("easy")).toEqual([]);
  expect((await ann.api("daily")).body.streak).toBe(1);
  const solved = await ann.api("solve", { body: { puzzle: ann.givens } });
  expect(solved.body.error.code).toBe("daily-open");
});

test.each([31, 32, 33, 2000])(
  "with a streak of %i days, a page gets only the days that it asks for",
  async (length) => {
    const site = await startSite();
    const { player, token } = await site.player();
    const days = Array.from({ length }, (_, ago) => addDays(TODAY, -1 - ago));
    await site.prisma.result.createMany({
      data: [...days, addDays(TODAY, -2 - length)].map((date) => ({
        ...{ playerId: player.id, date, difficulty: "easy", timeMs: 60_000, status: "ranked" },
      })),
    });
    const ask = (query: string) => site.request(`/api/daily${query}`, { token });

    const today = await ask("?from=today");
    expect(today.body).toMatchObject({ streak: length, results: [] });
    expect(today.text.length).toBeLessThan(600);
    const { results } = (await ask("?from=2026-12-23&to=2026-12-31")).body;
    expect(results.map(({ date }) => date)).toEqual(["2026-12-23", "2026-12-24"]);
    expect((await ask("")).body.results).toHaveLength(length + 1);
  },
);

test("a range leaves out other days' attempts, and yesterday's running one still holds the streak", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 60_000);
  site.skip(DAY_MS);
  await (await site.join("daily/easy/today", ann.session)).send({ type: "start" });
  site.skip(DAY_MS / 2);
  expect((await ann.api("daily?from=today")).body).toMatchObject({ streak: 1, unsolved: [] });
  expect((await ann.api("daily?to=2026-12-26")).body.unsolved).toMatchObject([{ inTime: true }]);
  expect((await ann.api("daily?from=soon")).body.error.message).toMatch(/^from: A date is written/);
});
