import { conflictsOf } from "../sudoku/candidates";
import { FEWEST_GIVENS } from "../sudoku/givens";
import { countFilled } from "../sudoku/grid";
import { cellsOf, type CutCell } from "./cells";
import {
  factorFor,
  gridsIn,
  isPartOfLarger,
  scaledMesh,
  type Sizes,
  sizesOf,
  snappedIn,
} from "./find-grids";
import { cellSideOf, type Corners, type Mesh, meshOf, turned } from "./geometry";
import { CELL_SIDE, classify, type Network, TURNED } from "./network";
import { inverted, pictureOf, type Pixels, valueAtShare } from "./picture";
import { settle } from "./settle";
import type { Sighting } from "./sighting";

interface Found extends Sighting {
  /** It begins at the puzzle's top left, whichever way up the picture is. */
  readonly mesh: Mesh;
  readonly clearDigits: number;
}

/** Fewer clear digits than this, and it is a crossword or a tiled floor. */
const FEWEST_CLEAR_DIGITS = 10;
/** So many of the darkest cells tell which way up a grid is. */
const CELLS_TO_TELL_UP = 14;
/** Where the chances of their being turned add up to less, no other way up is tried. */
const NONE_TURNED = 0.2;
/** Most cells are paler than this, and need no network to call them empty. */
const PLAINLY_EMPTY = 0.15;
/** Stands in for the network's answer on such a cell. */
const EMPTY = Array.from({ length: TURNED + 1 }, (_, answer) => (answer === 0 ? 1 : 1e-9));
const MOST_GRIDS = 6;
const SMALLEST_SIDE = 60;

/** A cell as it is seen once its mesh is turned. */
const turnedCell = (cell: Float32Array): Float32Array =>
  cell.map(
    (_, at) => cell[(at % CELL_SIDE) * CELL_SIDE + CELL_SIDE - 1 - Math.floor(at / CELL_SIDE)],
  );

/** How many quarter turns stand the digits upright. */
function turnsFor(cells: readonly CutCell[], network: Network): number {
  const darkest = cells.toSorted((a, b) => b.darkness - a.darkness).slice(0, CELLS_TO_TELL_UP);
  let digits = darkest.map(({ values }) => values);
  const turnedCounts: number[] = [];
  while (turnedCounts.length < 4 && !turnedCounts.some((count) => count < NONE_TURNED)) {
    turnedCounts.push(digits.reduce((sum, digit) => sum + classify(network, digit)[TURNED], 0));
    digits = digits.map(turnedCell);
  }
  return turnedCounts.indexOf(Math.min(...turnedCounts));
}

function sight(sizes: Sizes, outline: Mesh, network: Network): Found {
  const factor = factorFor(cellSideOf(outline));
  const cellsOn = (mesh: Mesh): CutCell[] => cellsOf(sizes(factor), scaledMesh(mesh, 1 / factor));
  const asFound = cellsOn(outline);
  let mesh = outline;
  for (let turns = turnsFor(asFound, network); turns > 0; turns--) mesh = turned(mesh);
  const answers = (mesh === outline ? asFound : cellsOn(mesh)).map(({ values, darkness }) =>
    darkness < PLAINLY_EMPTY ? EMPTY : classify(network, values),
  );
  const chances = answers.map((each) => {
    const upright = each.slice(0, TURNED);
    const total = upright.reduce((sum, chance) => sum + chance);
    return upright.map((chance) => chance / total);
  });
  const clearDigits = answers.filter((each) => Math.max(...each.slice(1, TURNED)) > 0.95).length;
  return { ...settle(chances), mesh, clearDigits };
}

/** A mesh that is out of step with the grid reads its lines as a crowd of 1s. */
const mayBePuzzle = ({ grid, clearDigits }: Found): boolean =>
  clearDigits >= FEWEST_CLEAR_DIGITS && conflictsOf(grid).length < countFilled(grid) / 2;

/** The picture and its negative, first the one whose lines are likelier to be dark. */
function* polarities(sizes: Sizes): Generator<Sizes, void> {
  const isDark = valueAtShare(sizes(8).shades, 0.6) < 60;
  if (!isDark) yield sizes;
  yield sizesOf(inverted(sizes(1)));
  if (isDark) yield sizes;
}

/** Reads the puzzle in a picture. Null if it shows none. */
export function readPhoto(pixels: Pixels, network: Network): Found | null {
  if (Math.min(pixels.width, pixels.height) < SMALLEST_SIDE) return null;
  const sizes = sizesOf(pictureOf(pixels));
  let best: Found | null = null;
  for (const lines of polarities(sizes)) {
    let tried = 0;
    for (const mesh of gridsIn(lines)) {
      const found = sight(sizes, mesh, network);
      const givens = countFilled(found.grid);
      // A full grid is yesterday's solution, and the puzzle may be beside it.
      if (found.isProper && givens >= FEWEST_GIVENS && givens < 81) return found;
      const isClearer = found.clearDigits > (best?.clearDigits ?? 0);
      if (isClearer && mayBePuzzle(found) && !isPartOfLarger(lines, mesh)) best = found;
      if (++tried === MOST_GRIDS) break;
    }
  }
  return best;
}

/** Reads the grid whose corners a person has pointed out. Null if there is none. */
export function readWithin(pixels: Pixels, corners: Corners, network: Network): Found | null {
  const sizes = sizesOf(pictureOf(pixels));
  const [lines] = polarities(sizes);
  const found = sight(sizes, snappedIn(lines, meshOf(corners)), network);
  return mayBePuzzle(found) ? found : null;
}
