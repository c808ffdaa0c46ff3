import { DIGITS } from "../sudoku/grid";
import {
  cellSideOf,
  cornersOf,
  type Frame,
  isConvex,
  lengthOf,
  type Mesh,
  minus,
  type Point,
  pointOn,
  times,
  turned,
} from "./geometry";
import { crossingsFrom, meshAmong, snapped } from "./lattice";
import { FAINTEST, sideStrength } from "./lines";
import { type Picture, shrunk } from "./picture";
import { squaresIn } from "./squares";

/** Squares are looked for in a copy of at most about this many pixels. */
const SEARCHED_PIXELS = 600_000;
/** Lines are followed in a copy where a cell's side is about this long. */
const CELL_PIXELS = 36;
const MOST_ATTEMPTS = 24;
const SMALLEST_BOX = 45;
/** Squares with more crossings than this between them are cells, and not boxes. */
const MOST_BOX_CROSSINGS = 40;

/** Gives the picture shrunk by a factor, and keeps each copy. */
export type Sizes = (factor: number) => Picture;

export function sizesOf(picture: Picture): Sizes {
  const copies: (Picture | undefined)[] = [];
  return (factor) => (copies[factor] ??= shrunk(picture, factor));
}

export const factorFor = (cellSide: number): number =>
  Math.max(1, Math.round(cellSide / CELL_PIXELS));
export const scaledMesh = (mesh: Mesh, factor: number): Mesh =>
  mesh.map((point) => times(point, factor));

const scaledFrame = ({ origin, across, down }: Frame, factor: number): Frame => ({
  origin: times(origin, factor),
  across: times(across, factor),
  down: times(down, factor),
});

export function snappedIn(sizes: Sizes, mesh: Mesh): Mesh {
  const factor = factorFor(cellSideOf(mesh));
  const picture = sizes(factor);
  // The first pull brings more lines within reach of the second.
  return scaledMesh(snapped(picture, snapped(picture, scaledMesh(mesh, 1 / factor))), factor);
}

/** Whether a mesh's lines go on past one of its borders, as they would in a 16×16. */
export function isPartOfLarger(sizes: Sizes, mesh: Mesh): boolean {
  const factor = factorFor(cellSideOf(mesh));
  const picture = sizes(factor);
  const goesOnUpwards = (each: Mesh): boolean =>
    DIGITS.filter((column) => {
      const [origin, beyond] = [each[column], pointOn(each, column, -1)];
      const isInPicture =
        beyond.x > 0 && beyond.x < picture.width && beyond.y > 0 && beyond.y < picture.height;
      const aside = minus(origin, each[column - 1]);
      return (
        isInPicture && sideStrength(picture, origin, minus(beyond, origin), aside) > 2 * FAINTEST
      );
    }).length >= 8;
  const small = scaledMesh(mesh, 1 / factor);
  return [small, turned(small), turned(turned(small)), turned(turned(turned(small)))].some(
    goesOnUpwards,
  );
}

/** The crossings that were reached from one square. */
interface Attempt {
  readonly square: Frame;
  readonly reached: readonly Point[];
}

/** Lines are followed twice at most, and then from far apart: the first start may have led astray. */
function isWorthFollowing(square: Frame, attempts: readonly Attempt[]): boolean {
  const side = lengthOf(square.across);
  const isWithin = (point: Point, cells: number): boolean =>
    lengthOf(minus(point, square.origin)) < cells * side;
  const earlier = attempts.filter(
    (attempt) =>
      Math.abs(lengthOf(attempt.square.across) / side - 1) < 0.2 &&
      attempt.reached.some((point) => isWithin(point, 0.25)),
  );
  return earlier.length < 2 && !earlier.some((attempt) => isWithin(attempt.square.origin, 4));
}

const isSameGrid = (mesh: Mesh, other: Mesh): boolean =>
  cornersOf(mesh).every((corner) =>
    cornersOf(other).some((each) => lengthOf(minus(each, corner)) < cellSideOf(mesh) / 8),
  );

/** Each square, and then its first ninth: where thin lines are too faint to enclose anything, it is a box. */
function* startsIn(sizes: Sizes): Generator<Frame> {
  const searched = Math.ceil(Math.sqrt(sizes(1).shades.length / SEARCHED_PIXELS));
  for (const small of squaresIn(sizes(searched))) {
    const square = scaledFrame(small, searched);
    yield square;
    if (lengthOf(square.across) >= SMALLEST_BOX)
      yield { ...scaledFrame(square, 1 / 3), origin: square.origin };
  }
}

/** The grids with dark lines that a picture may hold, the likeliest first. */
export function* gridsIn(sizes: Sizes): Generator<Mesh> {
  const attempts: Attempt[] = [];
  const found: Mesh[] = [];
  for (const square of startsIn(sizes)) {
    if (attempts.length === MOST_ATTEMPTS) return;
    if (!isWorthFollowing(square, attempts)) continue;
    const factor = factorFor(lengthOf(square.across));
    const picture = sizes(factor);
    const crossings = crossingsFrom(picture, scaledFrame(square, 1 / factor), 9);
    attempts.push({ square, reached: scaledMesh(crossings, factor) });
    const rough = meshAmong(picture, crossings, crossings.length > MOST_BOX_CROSSINGS ? 9 : 3);
    if (!rough || !isConvex(cornersOf(rough))) continue;
    const mesh = snappedIn(sizes, scaledMesh(rough, factor));
    if (found.some((other) => isSameGrid(mesh, other))) continue;
    found.push(mesh);
    yield mesh;
  }
}
