import fc from "fast-check";
import { expect, test } from "vitest";
import { elapsedAt, resumedAt, STOPPED, withCounted } from "@/lib/room/time/stopwatch";

test("a stopwatch shows the seconds that were counted and not paused, in whatever order it is told", () => {
  const span = fc
    .tuple(fc.nat(200), fc.nat(20))
    .map(([from, length]) => [from, from + length] as const);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.boolean(), span), { maxLength: 30 }),
      fc.nat(220),
      (told, time) => {
        const stopwatch = told.reduce(
          (before, [isPause, [from, to]]) =>
            isPause
              ? resumedAt({ ...before, pausedAt: from }, to)
              : withCounted(before, [[from, to]]),
          STOPPED,
        );
        const covers = (second: number, pause: boolean) =>
          told.some(([isPause, [from, to]]) => isPause === pause && from <= second && second < to);
        const seconds = Array.from({ length: time }, (_, second) => second);
        expect(elapsedAt(stopwatch, time)).toBe(
          seconds.filter((each) => covers(each, false) && !covers(each, true)).length,
        );
      },
    ),
  );
});

test("a game that is picked up 5,000 times keeps its time, in a state that stays small", () => {
  let stopwatch = STOPPED;
  for (let visit = 0; visit < 5000; visit++)
    stopwatch = withCounted(stopwatch, [[10 * visit, 10 * visit + 3]]);
  expect([elapsedAt(stopwatch, Infinity), stopwatch.counted.length]).toEqual([15_000, 150]);
});
