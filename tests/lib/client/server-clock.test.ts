import { expect, test } from "vitest";
import { ServerClock } from "../../../lib/client/server-clock";

test("the clock allows for the way back, and takes no refusal or slow answer for the time", () => {
  let steady = 0;
  const clock = new ServerClock(() => steady);
  const answerAfter = (ms: number, time: unknown) =>
    clock.measure((answer) => ((steady += ms), answer(time)));
  answerAfter(100, 5000);
  answerAfter(0, { ok: false });
  answerAfter(10_000, 0);
  expect(clock.now()).toBe(15_050);
});
