// npm run simulate [COUNT [FIRST]]: runs that many seeds, and prints each one that fails.
import { simulate } from "./simulate";

const [count = 10_000, first = 1] = process.argv.slice(2).map(Number);
let [failed, events] = [0, 0];
for (let seed = first; seed < first + count; seed++) {
  await simulate(seed).then(
    (outcome) => (events += outcome.events),
    (error) => (failed++, console.error(count === 1 ? error : error.message)),
  );
}
console.log(`${count - failed} of ${count} seeds passed, with ${events} events.`);
process.exit(failed > 0 ? 1 : 0);
