import { expect, test } from "vitest";
import { SyncedClock } from "@/lib/basics/synced-clock";

function clockWith(roundTripMs?: { min: number; max: number }) {
  let steady = 0;
  const clock = new SyncedClock(() => steady, roundTripMs);
  function answerAfter(ms: number, time: number) {
    const onTime = clock.startSample();
    steady += ms;
    return onTime(time);
  }
  return { clock, answerAfter };
}

test("the clock allows for the way back, and takes no slow answer for the time", () => {
  const { clock, answerAfter } = clockWith({ min: 2000, max: 2000 });
  answerAfter(100, 5000);
  answerAfter(10_000, 0);
  answerAfter(3000, 0);
  expect(clock.now()).toBe(18_050);
});

test("with no fixed limit, it adapts to a slow connection and then to a quick one", () => {
  const { answerAfter } = clockWith();
  const used = [30, 30, 30, 30, 2, 30].map((ms) => answerAfter(ms, 0));
  expect(used).toEqual([false, false, true, true, true, false]);
});
