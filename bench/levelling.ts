// npm run bench:levelling [NIGHTS]: how level the field ends up, for players whose times don't follow the game's model.
import { quantile } from "../lib/solver/trial/statistics";
import { DIFFICULTIES } from "../lib/sudoku/difficulty";
import { EIGHTFOLD, raceNight, spreadOf, winsIn } from "../tests/support/family";

const NIGHTS = Number(process.argv.at(2) ?? 40);
const NOISE = 0.2;
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

const rows = [];
for (const difficulty of DIFFICULTIES) {
  for (const kind of ["cells", "effort"] as const) {
    const spreads: number[] = [];
    for (let night = 0; night < NIGHTS; night++) {
      const players = [1, 3].map((slowness) => [kind, slowness] as const);
      const times = await raceNight({ difficulty, players, rounds: 3, seed: `night-${night}` });
      spreads.push(spreadOf(times[2]));
    }
    const players = EIGHTFOLD.map((slowness) => [kind, slowness] as const);
    const noisy = await raceNight({
      difficulty,
      players,
      rounds: 200,
      noise: NOISE,
      seed: "noisy",
    });
    rows.push({
      difficulty,
      kind,
      "within 1.25×": percent(spreads.filter((spread) => spread <= 1.25).length / NIGHTS),
      median: quantile(spreads, 0.5).toFixed(2),
      worst: quantile(spreads, 1).toFixed(2),
      "wins of 200": winsIn(noisy).map(percent).join(" "),
    });
  }
}
console.table(rows);
