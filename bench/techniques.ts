// npm run bench:techniques FILE: checks each technique against a library in HoDoKu's format.
import { FULL_LADDER } from "../lib/solver/full-ladder";
import { candidatesIn, positionOf, applyStep } from "../lib/solver/position";
import { search } from "../lib/solver/search";
import { ALL_DIGITS } from "../lib/sudoku/digit-set";
import { type Candidate, fromLine } from "../lib/sudoku/grid";
import { linesOf } from "./puzzle-sets";

const CHAINS = "alternating-chain discontinuous-loop";
const RECTANGLES = "unique-rectangle incomplete-rectangle";

/** For each of the library's codes, the techniques that should find its result between them. */
// prettier-ignore
const CODES: Readonly<Partial<Record<string, string>>> = {
  "0000": "full-house", "0002": "hidden-single-box hidden-single-line", "0003": "naked-single",
  "0100": "pointing", "0101": "claiming", "0110": "naked-pair", "0111": "naked-triple",
  "0200": "naked-pair", "0201": "naked-triple", "0202": "naked-quad",
  "0210": "hidden-pair", "0211": "hidden-triple", "0212": "hidden-quad",
  "0300": "x-wing", "0301": "swordfish", "0302": "jellyfish",
  "0310": "finned-x-wing", "0311": "finned-swordfish", "0312": "finned-jellyfish",
  "0320": "finned-x-wing", "0321": "finned-swordfish", "0322": "finned-jellyfish",
  "0400": "skyscraper", "0401": "two-string-kite", "0402": "empty-rectangle", "0405": "empty-rectangle",
  "0600": RECTANGLES, "0601": RECTANGLES, "0602": RECTANGLES, "0603": RECTANGLES, "0604": RECTANGLES,
  "0605": "hidden-rectangle", "0606": "hidden-rectangle", "0610": "bug-plus-one",
  "0701": "x-chain", "0702": "xy-chain", "0703": "xy-chain", "0706": CHAINS, "0707": CHAINS, "0708": CHAINS,
  "0709": `grouped-chain ${CHAINS}`, "0710": `grouped-chain ${CHAINS}`, "0711": `grouped-chain ${CHAINS}`,
  "0800": "xy-wing", "0801": "xyz-wing", "0803": "w-wing", "0901": "als-xz", "0902": "als-xy-wing",
};

const parsed = (field: string): Candidate[] =>
  (field.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({
    digit: Number(digit),
    cell: 9 * (Number(row) - 1) + Number(column) - 1,
  }));

if (process.argv.length < 3) throw new Error("Name the library's file.");
const tally: Record<string, { positions: number; agreed: number; unsound: number }> = {};
for (const line of linesOf(process.argv[2]).filter((each) => each.startsWith(":"))) {
  const [, code, digits, givens, deleted, eliminations, placements] = line.split(":");
  const name = CODES[code.slice(0, 4)];
  if (name === undefined) continue;
  const grid = fromLine(givens.replaceAll("+", ""));
  const position = applyStep(positionOf(grid), { eliminate: parsed(deleted) });
  const steps = FULL_LADDER.filter(({ id }) => name.split(" ").includes(id)).flatMap(({ find }) => [
    ...find(position),
  ]);
  // The library writes some placements as the removal of the cell's other candidates.
  const results = steps.flatMap(({ place, eliminate }) =>
    place ? candidatesIn(position, [place.cell], ALL_DIGITS) : eliminate,
  );
  const agreed = code.endsWith("x")
    ? !results.some(({ digit }) => digits.includes(String(digit)))
    : parsed(`${eliminations} ${placements}`).every((wanted) =>
        results.some(({ cell, digit }) => cell === wanted.cell && digit === wanted.digit),
      );
  const { solution, count } = search(grid, 2);
  const isTrue = ({ cell, digit }: Candidate): boolean => solution?.[cell] === digit;
  const unsound =
    count === 1 &&
    steps.some(({ place, eliminate }) => (place && !isTrue(place)) ?? eliminate.some(isTrue));
  const row = (tally[name] ??= { positions: 0, agreed: 0, unsound: 0 });
  row.positions++;
  row.agreed += Number(agreed);
  row.unsound += Number(unsound);
  if (!agreed) console.error(`differs: ${line}`);
}
console.table(tally);
