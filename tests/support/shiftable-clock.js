// Loaded into a server under test, so that a test can move or hold its clocks instead of waiting.
import { isMainThread } from "node:worker_threads";

const [realDate, realTimer] = [Date.now, performance.now.bind(performance)];
/** The game clock can step back by a rounding error, and a held one would then never reach a deadline. */
const ROUNDING_MS = 3;
let dateShift = Number(process.env.CLOCK_SHIFT_MS ?? 0);
let timerShift = 0;
/** The real clocks' readings when they were held, or null while they run. */
let held = null;
Date.now = () => (held?.date ?? realDate()) + dateShift;
performance.now = () => (held?.timer ?? realTimer()) + timerShift;

function hold() {
  held ??= { date: realDate(), timer: realTimer() };
}

/** The clocks go on from where they stood. */
function release() {
  if (!held) return;
  dateShift -= realDate() - held.date;
  timerShift -= realTimer() - held.timer;
  held = null;
}

if (isMainThread) {
  process.on("message", ({ ms = 0, passes, isHeld }) => {
    if (isHeld === true) hold();
    if (isHeld === false) release();
    const step = held && ms > 0 ? ms + ROUNDING_MS : ms;
    // Time that passes moves both. Setting the machine's clock moves only the date.
    dateShift += step;
    if (passes) timerShift += step;
    process.send({ now: Date.now(), shiftMs: dateShift });
  });
  // A test that dies takes its server with it.
  process.on("disconnect", () => process.exit());
}
