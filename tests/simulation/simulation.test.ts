import { competition } from "./competition";
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { UsedNumbers } from "@/server/log/used-numbers";
import { CommandHandler } from "@/server/rooms/commands/command-handler";
import { PendingRetries } from "@/server/rooms/commands/pending-retries";
import { evening, EVENINGS } from "./evening";
import { named } from "./simulate";
import { storm } from "./storm";
import type { Sabotage } from "./world";

afterEach(() => vi.restoreAllMocks());

async function seeds<Outcome>(
  simulation: Parameters<typeof named<Outcome>>[0],
  count: number,
  sabotage?: Sabotage,
) {
  const outcomes = [];
  for (let seed = 1; seed <= count; seed++) outcomes.push(await named(simulation, seed, sabotage));
  return outcomes;
}

test(
  "through drops, repeats, delays, failed commits and restarts, nothing is lost or doubled",
  { tags: "slow" },
  async () => {
    const outcomes = await seeds(storm, 100);
    expect(Math.max(...outcomes.map(({ rounds }) => rounds))).toBeGreaterThan(1);
  },
);

test("the storm catches a server that does not deduplicate", async () => {
  // The room remembers no numbers, and so lets no command wait for another either.
  const { handle } = CommandHandler.prototype;
  vi.spyOn(UsedNumbers.prototype, "highest").mockReturnValue(-1);
  vi.spyOn(PendingRetries.prototype, "blocks").mockReturnValue(false);
  vi.spyOn(CommandHandler.prototype, "handle").mockImplementation(function (
    this: CommandHandler,
    received,
  ) {
    return handle.call(this, { ...received, command: { ...received.command, after: undefined } });
  });
  // With some seeds a repeat gets stuck before one is doubled, so the first complaint may be another.
  const complaints = [];
  for (let seed = 1; seed <= 5; seed++) complaints.push(await named(storm, seed).catch(String));
  expect(complaints).toContainEqual(expect.stringMatching(/seed \d+: a command was applied twice/));
});

test("the storm catches a server that answers before it commits", async () => {
  await expect(seeds(storm, 20, "answers before it commits")).rejects.toThrow(
    /seed \d+: a replica (is ahead of|differs from) the log/,
  );
});

test(
  "on an ordinary evening, times, places, scores and seats are as an onlooker would have them",
  { tags: "slow" },
  async () => {
    const outcomes = await seeds(evening, 150);
    for (const checked of [
      "finishes",
      "offlineFinishes",
      "overtakes",
      "benched",
      "standIns",
      "cutShort",
      "recounts",
      "reprieves",
      "afterRematch",
      "awaited",
    ] as const)
      expect(
        outcomes.some((outcome) => outcome[checked] > 0),
        checked,
      ).toBe(true);
  },
);

test("a competition's finalists and champion are those of a scoresheet", async () => {
  const outcomes = await seeds(competition, 40);
  for (const checked of ["isTiedOnPoints", "hasFinal", "hasTeams"] as const)
    expect(
      outcomes.some((outcome) => outcome[checked]),
      checked,
    ).toBe(true);
});

test("the onlooker's account shares no code with the game", () => {
  expect(readFileSync("tests/simulation/account.ts", "utf8").match(/^import .*/gm)).toEqual([
    'import assert from "node:assert/strict";',
  ]);
});

test.each([
  ["times a move by its arrival", /a time is wrong|a finish doesn't count|clock is wrong/],
  ["doesn't hear what the screen showed", /a time is wrong|clock is wrong/],
  ["dates leaving by the last move", /clock is wrong|the wrong people were dealt in|nothing said/],
  ["counts past members as present on loading", /the wrong people were dealt in/],
  ["times games by the wall clock", /a time is wrong|clock is wrong|the host has been gone/],
  ["pauses a game when any tab is hidden", /a time is wrong|clock is wrong/],
  ["forgets who opened the room", /owner is not its host/],
] as const)("the evening catches a game that %s", async (sabotage, complaint) => {
  await expect(seeds(evening, 400, sabotage)).rejects.toThrow(complaint);
});

test("the evening catches a game that never closes a day", async () => {
  const daily = (nth: number, sabotage?: Sabotage) =>
    evening(EVENINGS.indexOf("daily") + (nth - 1) * EVENINGS.length, sabotage);
  await expect(seeds(daily, 50, "never closes a day")).rejects.toThrow(/ranked after its day/);
});
