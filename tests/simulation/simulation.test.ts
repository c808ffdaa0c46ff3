import { afterEach, expect, test, vi } from "vitest";
import { CommandHandler } from "../../server/rooms/command-handler";
import { AwaitedRetries, UsedNumbers } from "../../server/rooms/used-numbers";
import { simulate } from "./simulate";
import type { Sabotage } from "./world";

afterEach(() => vi.restoreAllMocks());

async function seeds(count: number, sabotage?: Sabotage) {
  const outcomes = [];
  for (let seed = 1; seed <= count; seed++) outcomes.push(await simulate(seed, sabotage));
  return outcomes;
}

test("through drops, repeats, delays, failed commits and restarts, nothing is lost or doubled", async () => {
  const outcomes = await seeds(100);
  expect(Math.max(...outcomes.map(({ rounds }) => rounds))).toBeGreaterThan(1);
});

test("it catches a server that does not deduplicate", async () => {
  // The room remembers no numbers, and so lets no command wait for another either.
  const { answer } = CommandHandler.prototype;
  vi.spyOn(UsedNumbers.prototype, "highest").mockReturnValue(-1);
  vi.spyOn(AwaitedRetries.prototype, "blocks").mockReturnValue(false);
  vi.spyOn(CommandHandler.prototype, "answer").mockImplementation(function (
    this: CommandHandler,
    player,
    command,
  ) {
    return answer.call(this, player, { ...command, after: undefined });
  });
  await expect(seeds(20)).rejects.toThrow(/^Seed \d+: a command was applied twice/);
});

test("it catches a server that acknowledges before it commits", async () => {
  await expect(seeds(20, "ack-before-commit")).rejects.toThrow(
    /^Seed \d+: a replica (is ahead of|differs from) the log/,
  );
});
