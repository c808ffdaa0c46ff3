// npm run bench:techniques FILE: checks each technique against a library in HoDoKu's format.
import { LADDER } from "../lib/solver/ladder";
import { candidatesIn, positionOf, take } from "../lib/solver/position";
import { search } from "../lib/solver/search";
import { ALL_DIGITS } from "../lib/sudoku/digit-set";
import { type Candidate, fromLine } from "../lib/sudoku/grid";
import { linesOf } from "./puzzle-sets";

// prettier-ignore
const CODES: Readonly<Partial<Record<string, string>>> = {
  "0000": "full house", "0002": "hidden single", "0003": "naked single",
  "0100": "pointing", "0101": "claiming", "0110": "naked pair", "0111": "naked triple",
  "0200": "naked pair", "0201": "naked triple", "0202": "naked quad",
  "0210": "hidden pair", "0211": "hidden triple", "0212": "hidden quad",
  "0300": "X-wing", "0301": "swordfish", "0302": "jellyfish",
  "0400": "skyscraper", "0401": "two-string kite",
  "0600": "unique rectangle", "0601": "unique rectangle", "0602": "unique rectangle",
  "0603": "unique rectangle", "0604": "unique rectangle", "0610": "BUG+1",
  "0701": "X-chain", "0702": "XY-chain", "0703": "XY-chain", "0707": "alternating chain", "0708": "alternating chain",
  "0800": "XY-wing", "0801": "XYZ-wing", "0803": "W-wing",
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
  const position = take(positionOf(grid), { eliminate: parsed(deleted) });
  const steps = LADDER.filter((technique) => technique.name.startsWith(name)).flatMap(
    ({ find }) => [...find(position)],
  );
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
