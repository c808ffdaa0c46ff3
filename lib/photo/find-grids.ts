import { DIGITS } from "../sudoku/classic";
import {
  cellSideOf,
  cornersOf,
  type Frame,
  isConvex,
  magnitude,
  type Mesh,
  type Point,
  pointOn,
  rotateMesh,
  scale,
  subtract,
} from "./geometry";
import { findMesh, followLines, snapToLines } from "./lattice";
import { MIN_LINE_STRENGTH, sideStrength } from "./lines";
import { downscale, type Picture } from "./picture";
import { findSquares } from "./squares";

/** Squares are looked for in a copy of at most about this many pixels. */
const SEARCHED_PIXELS = 600_000;
/** Lines are followed in a copy where a cell's side is about this long. */
const CELL_PIXELS = 36;
const MAX_ATTEMPTS = 24;
const MIN_BOX_SIDE = 45;
/** Squares with more crossings than this between them are cells, and not boxes. */
const MAX_BOX_CROSSINGS = 40;

/** Returns the picture scaled down by a factor. Results are cached. */
export type Pyramid = (factor: number) => Picture;

export function createPyramid(picture: Picture): Pyramid {
  const copies: (Picture | undefined)[] = [];
  return (factor) => (copies[factor] ??= downscale(picture, factor));
}

export const factorFor = (cellSide: number): number =>
  Math.max(1, Math.round(cellSide / CELL_PIXELS));
export const scaledMesh = (mesh: Mesh, factor: number): Mesh =>
  mesh.map((point) => scale(point, factor));

const scaledFrame = ({ origin, across, down }: Frame, factor: number): Frame => ({
  origin: scale(origin, factor),
  across: scale(across, factor),
  down: scale(down, factor),
});

export function snapMesh(pyramid: Pyramid, mesh: Mesh): Mesh {
  const factor = factorFor(cellSideOf(mesh));
  const picture = pyramid(factor);
  // Snap twice: the first pass brings more lines into range.
  return scaledMesh(
    snapToLines(picture, snapToLines(picture, scaledMesh(mesh, 1 / factor))),
    factor,
  );
}

/** Whether a mesh's lines go on past one of its borders, as they would in a 16×16. */
export function isPartOfLarger(pyramid: Pyramid, mesh: Mesh): boolean {
  const factor = factorFor(cellSideOf(mesh));
  const picture = pyramid(factor);
  const goesOnUpwards = (each: Mesh): boolean =>
    DIGITS.filter((column) => {
      const [origin, beyond] = [each[column], pointOn(each, column, -1)];
      const isInPicture =
        beyond.x > 0 && beyond.x < picture.width && beyond.y > 0 && beyond.y < picture.height;
      const aside = subtract(origin, each[column - 1]);
      return (
        isInPicture &&
        sideStrength(picture, origin, subtract(beyond, origin), aside) > 2 * MIN_LINE_STRENGTH
      );
    }).length >= 8;
  const small = scaledMesh(mesh, 1 / factor);
  return [
    small,
    rotateMesh(small),
    rotateMesh(rotateMesh(small)),
    rotateMesh(rotateMesh(rotateMesh(small))),
  ].some(goesOnUpwards);
}

/** The crossings that were reached from one square. */
interface Attempt {
  readonly square: Frame;
  readonly reached: readonly Point[];
}

/** Follow the same lines at most twice, from distant starts, in case the first start was bad. */
function isWorthFollowing(square: Frame, attempts: readonly Attempt[]): boolean {
  const side = magnitude(square.across);
  const isWithin = (point: Point, cells: number): boolean =>
    magnitude(subtract(point, square.origin)) < cells * side;
  const earlier = attempts.filter(
    (attempt) =>
      Math.abs(magnitude(attempt.square.across) / side - 1) < 0.2 &&
      attempt.reached.some((point) => isWithin(point, 0.25)),
  );
  return earlier.length < 2 && !earlier.some((attempt) => isWithin(attempt.square.origin, 4));
}

const isSameGrid = (mesh: Mesh, other: Mesh): boolean =>
  cornersOf(mesh).every((corner) =>
    cornersOf(other).some((each) => magnitude(subtract(each, corner)) < cellSideOf(mesh) / 8),
  );

/**
 * Yields each square, and then its first ninth, since a square may be a box whose thin lines are
 * too faint.
 */
function* startsIn(pyramid: Pyramid): Generator<Frame> {
  const searched = Math.ceil(Math.sqrt(pyramid(1).shades.length / SEARCHED_PIXELS));
  for (const small of findSquares(pyramid(searched))) {
    const square = scaledFrame(small, searched);
    yield square;
    if (magnitude(square.across) >= MIN_BOX_SIDE)
      yield { ...scaledFrame(square, 1 / 3), origin: square.origin };
  }
}

/** The grids with dark lines that a picture may hold, the likeliest first. */
export function* findGrids(pyramid: Pyramid): Generator<Mesh> {
  const attempts: Attempt[] = [];
  const found: Mesh[] = [];
  for (const square of startsIn(pyramid)) {
    if (attempts.length === MAX_ATTEMPTS) return;
    if (!isWorthFollowing(square, attempts)) continue;
    const factor = factorFor(magnitude(square.across));
    const picture = pyramid(factor);
    const crossings = followLines(picture, scaledFrame(square, 1 / factor), 9);
    attempts.push({ square, reached: scaledMesh(crossings, factor) });
    const rough = findMesh(picture, crossings, crossings.length > MAX_BOX_CROSSINGS ? 9 : 3);
    if (!rough || !isConvex(cornersOf(rough))) continue;
    const mesh = snapMesh(pyramid, scaledMesh(rough, factor));
    if (found.some((other) => isSameGrid(mesh, other))) continue;
    found.push(mesh);
    yield mesh;
  }
}
