// npm run simulate [COUNT [FIRST]]: runs a storm, an evening and a competition for that many seeds, and prints each that fails.
import { competition } from "./competition";
import { evening } from "./evening";
import { named } from "./simulate";
import { storm } from "./storm";

const [count = 10_000, first = 1] = process.argv.slice(2).map(Number);
const totals: Record<string, number> = {};
let failed = 0;
for (let seed = first; seed < first + count; seed++) {
  try {
    for (const outcome of [
      await named(storm, seed),
      await named(evening, seed),
      await named(competition, seed),
    ])
      for (const [name, value] of Object.entries(outcome))
        totals[name] = (totals[name] ?? 0) + Number(value);
  } catch (error) {
    failed++;
    console.error(count === 1 ? error : (error as Error).message);
  }
}
console.log(`${count - failed} of ${count} seeds passed.`, totals);
process.exit(failed > 0 ? 1 : 0);
