// Loaded into a server under test, so that a test can move its clock instead of waiting.
import { isMainThread } from "node:worker_threads";

const realNow = Date.now;
let shift = Number(process.env.CLOCK_SHIFT_MS ?? 0);
Date.now = () => realNow() + shift;

if (isMainThread) {
  process.on("message", (ms) => {
    shift += ms;
    process.send("shifted");
  });
  // A test that dies takes its server with it.
  process.on("disconnect", () => process.exit());
}
