import type { Cell } from "../../../sudoku/grid";
import { CLASSIC } from "../../../sudoku/rules";
import type { Random } from "../../random";
import { CELLS, NEIGHBOURS, pick } from "./grids";

/* A jigsaw's regions. They look the same upside down, and each is compact enough to be taken in at a glance. */

const SWAPS = 24;
/** A box has 12 edges, and a snake 20. */
const MOST_EDGES = 18;
const BOX_EDGES = 12;
const MOST_SPAN = 5;

const cellsOf = (regions: readonly number[], region: number): Cell[] =>
  CELLS.filter((cell) => regions[cell] === region);

const edgesOf = (cells: readonly Cell[]): number =>
  cells.reduce(
    (edges, cell) => edges + 4 - NEIGHBOURS[cell].filter((other) => cells.includes(other)).length,
    0,
  );

function isPleasant(cells: readonly Cell[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached)
    for (const other of NEIGHBOURS[cell]) if (cells.includes(other)) reached.add(other);
  const spans = [cells.map((cell) => cell % 9), cells.map((cell) => Math.floor(cell / 9))];
  return (
    cells.length === 9 &&
    reached.size === 9 &&
    edgesOf(cells) <= MOST_EDGES &&
    spans.every((lines) => new Set(lines).size <= MOST_SPAN)
  );
}

/** Two neighbouring regions trade a cell each, and so do those opposite. Null if that spoils one. */
function swapped(regions: readonly number[], random: Random): number[] | null {
  const first = random(81);
  const [own, other] = [regions[first], regions[pick(NEIGHBOURS[first], random)]];
  if (own === other) return null;
  const second = pick(
    cellsOf(regions, other).filter((cell) =>
      NEIGHBOURS[cell].some((each) => regions[each] === own),
    ),
    random,
  );
  const next = regions
    .with(first, other)
    .with(second, own)
    .with(80 - first, 8 - other)
    .with(80 - second, 8 - own);
  return next[40] === 4 && [own, other].every((region) => isPleasant(cellsOf(next, region)))
    ? next
    : null;
}

export function randomRegions(random: Random): readonly number[] {
  let { regions } = CLASSIC;
  const hasBox = (): boolean =>
    [0, 1, 2, 3, 4].some((region) => edgesOf(cellsOf(regions, region)) === BOX_EDGES);
  for (let swaps = 0; swaps < SWAPS || hasBox();) {
    const next = swapped(regions, random);
    if (next) [regions, swaps] = [next, swaps + 1];
  }
  return regions;
}
