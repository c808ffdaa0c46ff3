import { expect, onTestFinished, test, vi } from "vitest";
import { startJobThread } from "@/server/engine/solver-thread";

test("a thread starts when it is needed, is let go when idle, and comes back", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const thread = startJobThread((error) => expect.unreachable(String(error)));
  onTestFinished(() => thread.close());
  const job = { name: "generate", args: ["4x4-easy", "idle"] };
  expect(thread.workers).toHaveLength(0);
  const first = await thread.run(job);
  vi.advanceTimersByTime(29_000);
  thread.wake();
  vi.advanceTimersByTime(29_000);
  expect(thread.workers).toHaveLength(1);
  vi.advanceTimersByTime(2000);
  expect(thread.workers).toHaveLength(0);
  expect(await thread.run(job)).toBe(first);
});
