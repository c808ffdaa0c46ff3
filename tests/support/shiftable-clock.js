// Loaded into a server under test, so that a test can move its clocks instead of waiting.
import { isMainThread } from "node:worker_threads";

const [realDate, realTimer] = [Date.now, performance.now.bind(performance)];
let dateShift = Number(process.env.CLOCK_SHIFT_MS ?? 0);
let timerShift = 0;
Date.now = () => realDate() + dateShift;
performance.now = () => realTimer() + timerShift;

if (isMainThread) {
  // Time that passes moves both. Setting the machine's clock moves only the date.
  process.on("message", ({ ms, passes }) => {
    dateShift += ms;
    if (passes) timerShift += ms;
    process.send("shifted");
  });
  // A test that dies takes its server with it.
  process.on("disconnect", () => process.exit());
}
