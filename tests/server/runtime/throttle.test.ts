import { expect, test, vi } from "vitest";
import { Throttle } from "@/server/runtime/throttle";
import { until } from "../../support/scratch";

test("requests share the next run, which begins after them and never overlaps another", async () => {
  const finishes: (() => void)[] = [];
  const throttle = new Throttle(
    () => new Promise<number>((resolve) => finishes.push(() => resolve(finishes.length))),
    () => 0,
  );
  const first = [throttle.run(), throttle.run()];
  await until(() => finishes.length > 0);
  const second = [throttle.run(), throttle.run()];
  await new Promise(setImmediate);
  expect(finishes).toHaveLength(1);

  finishes[0]();
  await until(() => finishes.length > 1);
  finishes[1]();
  expect(await Promise.all([...first, ...second])).toEqual([1, 1, 2, 2]);
});

test("a run that fails rejects its callers, and the next goes ahead after the pause", async () => {
  const task = vi.fn().mockRejectedValueOnce(new Error("disk")).mockResolvedValue("fine");
  const pauseMs = vi.fn(() => 1);
  const throttle = new Throttle(task, pauseMs);
  await expect(throttle.run()).rejects.toThrow("disk");
  expect(await throttle.run()).toBe("fine");
  expect(pauseMs).toHaveBeenNthCalledWith(1, expect.any(Number), undefined);
});
