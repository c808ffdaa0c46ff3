// npm run practice-stock: remakes the positions that Learn falls back on for rare techniques. It takes some minutes.
import { writeFileSync } from "node:fs";
import { FULL_LADDER } from "../lib/solver/full-ladder";
import { generate } from "../lib/solver/generator/generate";
import { easiestStep, solveStepsFrom } from "../lib/solver/ladder";
import {
  applyStep,
  candidatesIn,
  placesIn,
  type Position,
  positionOf,
} from "../lib/solver/position";
import type { StoredPosition } from "../lib/solver/practice";
import type { Puzzle } from "../lib/solver/puzzle";
import { type Random, seededRandom, shuffled } from "../lib/solver/random";
import { search } from "../lib/solver/search";
import { CELLS, CELLS_OF, DIGITS, HOUSES, ROWS } from "../lib/sudoku/classic";
import { only } from "../lib/sudoku/digit-set";
import { type Grid, toLine } from "../lib/sudoku/grid";
import type { TechniqueId } from "../lib/sudoku/technique";

const EACH = 3;
const BASIC = FULL_LADDER.filter(({ difficulty }) =>
  ["easy", "medium", "hard"].includes(difficulty),
);
const stock = new Map<TechniqueId, StoredPosition[]>(
  FULL_LADDER.filter(({ difficulty }) => difficulty !== "easy" && difficulty !== "medium").map(
    ({ id }) => [id, []],
  ),
);
const lacking = (): TechniqueId[] =>
  [...stock].filter(([, positions]) => positions.length < EACH).map(([id]) => id);

/** No given can be taken from it, so it may be of any difficulty. Every other one has an empty row, as a hidden quad needs. */
function minimal(index: number, random: Random): Puzzle {
  const { solution } = generate("beginner", `stock-${index}`);
  const order = [...(index % 2 === 0 ? CELLS_OF[random(9)] : []), ...shuffled(CELLS, random)];
  const givens = order.reduce(
    (grid, cell) => (search(grid.with(cell, 0), 2).count === 1 ? grid.with(cell, 0) : grid),
    solution,
  );
  return { givens, solution };
}

/* The rarest patterns are helped along, by removing false candidates as a solver might have on other grounds. */

function withFish(position: Position, solution: Grid, random: Random): Position {
  const openTo = (each: number): number[] =>
    ROWS.filter((row) => placesIn(position, row, each).length > 0);
  const [digit] = DIGITS.toSorted((a, b) => openTo(b).length - openTo(a).length);
  const cells = shuffled(openTo(digit), random)
    .slice(0, 4)
    .flatMap((row) => CELLS_OF[row]);
  const columns = cells.filter((cell) => solution[cell] === digit).map((cell) => cell % 9);
  const outside = shuffled(
    candidatesIn(
      position,
      cells.filter((cell) => !columns.includes(cell % 9)),
      only(digit),
    ),
    random,
  );
  // One that is left over is a fin.
  return applyStep(position, { eliminate: outside.slice(random(3) === 0 ? 1 : 0) });
}

function withQuad(position: Position, solution: Grid, random: Random): Position {
  const emptyIn = (house: number): number[] =>
    CELLS_OF[house].filter((cell) => position.grid[cell] === 0);
  const [emptiest] = HOUSES.toSorted((a, b) => emptyIn(b).length - emptyIn(a).length);
  const cells = shuffled(emptyIn(emptiest), random);
  const digits = DIGITS.filter((digit) =>
    cells.slice(0, 4).some((cell) => solution[cell] === digit),
  );
  return applyStep(position, {
    eliminate: digits.flatMap((digit) => candidatesIn(position, cells.slice(4), only(digit))),
  });
}

function pastBasics(from: Position): Position {
  const last = [...solveStepsFrom(from, BASIC)].at(-1);
  return last ? applyStep(last.position, last.step) : from;
}

const random = seededRandom("stock");
for (let index = 0; lacking().length > 0; index++) {
  const { givens, solution } = minimal(index, random);
  const stuck = pastBasics(positionOf(givens));
  if (!stuck.grid.includes(0)) continue;
  const wanted = lacking();
  const ladder = FULL_LADDER.slice(
    0,
    1 + FULL_LADDER.findLastIndex(({ id }) => wanted.includes(id)),
  );
  const helped = Array.from({ length: index < 500 ? 0 : 20 }, (_, n) =>
    pastBasics(
      (n % 2 === 0 && wanted.includes("hidden-quad") ? withQuad : withFish)(
        stuck,
        solution,
        random,
      ),
    ),
  );
  const rungs = [
    ...solveStepsFrom(stuck, ladder),
    ...helped.flatMap((each) => (each.grid.includes(0) ? (easiestStep(each, ladder) ?? []) : [])),
  ];
  for (const id of wanted) {
    const position = rungs.find(({ technique }) => technique.id === id)?.position;
    if (position)
      stock.get(id)?.push({ grid: toLine(position.grid), candidates: position.candidates });
  }
  if (index % 200 === 0) console.error(`${index} puzzles; still lacking: ${lacking().join(", ")}`);
}
const lines = [...stock].map(
  ([id, positions]) =>
    `"${id}": [\n${positions.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
);
writeFileSync("lib/solver/practice-stock.json", `{\n${lines.join(",\n")}\n}\n`);
