import { conflictsOf } from "../sudoku/candidates";
import { countFilled } from "../sudoku/grid";
import { MIN_GIVENS } from "../sudoku/rules";
import { applyRules } from "./apply-rules";
import { type CellImage, extractCells } from "./cells";
import {
  createPyramid,
  factorFor,
  findGrids,
  isPartOfLarger,
  type Pyramid,
  scaledMesh,
  snapMesh,
} from "./find-grids";
import { cellSideOf, type Corners, type Mesh, meshFromCorners, rotateMesh } from "./geometry";
import { CELL_SIDE, classify, type Network, ROTATED } from "./network";
import type { PhotoReading } from "./photo-reading";
import { invert, type Pixels, quantileOf, toGreyscale } from "./picture";

interface Found extends PhotoReading {
  /** It begins at the puzzle's top left, whichever way up the picture is. */
  readonly mesh: Mesh;
  readonly clearDigits: number;
}

/** With fewer clear digits, it is probably a crossword or a tiled floor. */
const MIN_CLEAR_DIGITS = 10;
/** How many of the darkest cells are used to find the orientation. */
const ORIENTATION_CELLS = 14;
/** Accept an orientation if the cells' probabilities of being rotated sum to less than this. */
const NONE_TURNED = 0.2;
/** A cell paler than this is empty, and skips the network. */
const PLAINLY_EMPTY = 0.15;
/** The probabilities used for such a cell. */
const EMPTY = Array.from({ length: ROTATED + 1 }, (_, answer) => (answer === 0 ? 1 : 1e-9));
const MAX_GRIDS = 6;
const MIN_SIDE = 60;

/** Rotates a cell's image to match a rotated mesh. */
const rotateCell = (cell: Float32Array): Float32Array =>
  cell.map(
    (_, at) => cell[(at % CELL_SIDE) * CELL_SIDE + CELL_SIDE - 1 - Math.floor(at / CELL_SIDE)],
  );

/** How many quarter turns stand the digits upright. */
function turnsFor(cells: readonly CellImage[], network: Network): number {
  const darkest = cells.toSorted((a, b) => b.darkness - a.darkness).slice(0, ORIENTATION_CELLS);
  let digits = darkest.map(({ values }) => values);
  const turnedCounts: number[] = [];
  while (turnedCounts.length < 4 && !turnedCounts.some((count) => count < NONE_TURNED)) {
    turnedCounts.push(digits.reduce((sum, digit) => sum + classify(network, digit)[ROTATED], 0));
    digits = digits.map(rotateCell);
  }
  return turnedCounts.indexOf(Math.min(...turnedCounts));
}

function readGrid(pyramid: Pyramid, outline: Mesh, network: Network): Found {
  const factor = factorFor(cellSideOf(outline));
  const cellsOn = (mesh: Mesh): CellImage[] =>
    extractCells(pyramid(factor), scaledMesh(mesh, 1 / factor));
  const asFound = cellsOn(outline);
  let mesh = outline;
  for (let turns = turnsFor(asFound, network); turns > 0; turns--) mesh = rotateMesh(mesh);
  const answers = (mesh === outline ? asFound : cellsOn(mesh)).map(({ values, darkness }) =>
    darkness < PLAINLY_EMPTY ? EMPTY : classify(network, values),
  );
  const probabilities = answers.map((each) => {
    const upright = each.slice(0, ROTATED);
    const total = upright.reduce((sum, probability) => sum + probability);
    return upright.map((probability) => probability / total);
  });
  const clearDigits = answers.filter((each) => Math.max(...each.slice(1, ROTATED)) > 0.95).length;
  return { ...applyRules(probabilities), mesh, clearDigits };
}

/** A misaligned mesh reads grid lines as many 1s, which gives many conflicts. */
const mayBePuzzle = ({ grid, clearDigits }: Found): boolean =>
  clearDigits >= MIN_CLEAR_DIGITS && conflictsOf(grid).length < countFilled(grid) / 2;

/** The picture and its negative, first the one whose lines are likelier to be dark. */
function* polarities(pyramid: Pyramid): Generator<Pyramid, void> {
  const isDark = quantileOf(pyramid(8).shades, 0.6) < 60;
  if (!isDark) yield pyramid;
  yield createPyramid(invert(pyramid(1)));
  if (isDark) yield pyramid;
}

/** Reads the puzzle in a picture. Null if it shows none. */
export function readPhoto(pixels: Pixels, network: Network): Found | null {
  if (Math.min(pixels.width, pixels.height) < MIN_SIDE) return null;
  const pyramid = createPyramid(toGreyscale(pixels));
  let best: Found | null = null;
  for (const lines of polarities(pyramid)) {
    let tried = 0;
    for (const mesh of findGrids(lines)) {
      const found = readGrid(pyramid, mesh, network);
      const givens = countFilled(found.grid);
      // A full grid is yesterday's solution, and the puzzle may be beside it.
      if (found.isProper && givens >= MIN_GIVENS[9] && givens < 81) return found;
      const isClearer = found.clearDigits > (best?.clearDigits ?? 0);
      if (isClearer && mayBePuzzle(found) && !isPartOfLarger(lines, mesh)) best = found;
      if (++tried === MAX_GRIDS) break;
    }
  }
  return best;
}

/** Reads the grid whose corners a person has pointed out. Null if there is none. */
export function readAtCorners(pixels: Pixels, corners: Corners, network: Network): Found | null {
  const pyramid = createPyramid(toGreyscale(pixels));
  const [lines] = polarities(pyramid);
  const found = readGrid(pyramid, snapMesh(lines, meshFromCorners(corners)), network);
  return mayBePuzzle(found) ? found : null;
}
