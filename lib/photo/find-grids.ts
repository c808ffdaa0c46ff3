import {
  cellSideOf,
  cornersOf,
  type Frame,
  isConvex,
  lengthOf,
  type Mesh,
  minus,
  type Point,
  times,
} from "./geometry";
import { crossingsFrom, meshAmong, snapped } from "./lattice";
import { type Picture, shrunk } from "./picture";
import { squaresIn } from "./squares";

/** Squares are looked for in a copy of at most about this many pixels. */
const SEARCHED_PIXELS = 600_000;
/** Lines are followed in a copy where a cell's side is about this long. */
const CELL_PIXELS = 36;
const MOST_STARTS = 14;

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

/** The grids with dark lines that a picture may hold, the likeliest first. */
export function* gridsIn(sizes: Sizes): Generator<Mesh> {
  const searched = Math.ceil(Math.sqrt(sizes(1).shades.length / SEARCHED_PIXELS));
  const followed: (Point & { side: number })[] = [];
  let starts = 0;
  for (const square of squaresIn(sizes(searched)).map((each) => scaledFrame(each, searched))) {
    const side = lengthOf(square.across);
    const isFollowed = followed.some(
      (other) =>
        Math.abs(other.side / side - 1) < 0.2 && lengthOf(minus(other, square.origin)) < side / 4,
    );
    if (isFollowed) continue;
    if (++starts > MOST_STARTS) return;
    const factor = factorFor(side);
    const crossings = crossingsFrom(sizes(factor), scaledFrame(square, 1 / factor), 9);
    followed.push(...crossings.map((crossing) => ({ ...times(crossing, factor), side })));
    for (const span of [9, 3]) {
      const mesh = meshAmong(sizes(factor), crossings, span);
      if (!mesh || !isConvex(cornersOf(mesh))) continue;
      yield snappedIn(sizes, scaledMesh(mesh, factor));
      break;
    }
  }
}
