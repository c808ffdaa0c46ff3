import { crossProduct, type Frame, magnitude, subtract, type Point, pointIn } from "./geometry";
import { blur, type Picture } from "./picture";

/* Finds starting points for the grid search: patches enclosed by ink, next to similar patches. */

interface Patch extends Point {
  readonly area: number;
}

const MIN_AREA = 50;
/** Halftones and squared paper have thousands. The largest are the likeliest cells. */
const MAX_PATCHES = 400;
const AROUND = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [column, row]));

/** The centres of areas enclosed by ink. Ink is darker than its surroundings by at least `contrast`. */
function patchesIn(picture: Picture, surroundings: Picture, contrast: number): Patch[] {
  const { width, height, shades } = picture;
  const isPaper = new Uint8Array(shades.length);
  for (let y = 1; y < height - 1; y++)
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++)
      isPaper[at] = Number(shades[at] > surroundings.shades[at] * (1 - contrast) - 0.5);

  const patches: Patch[] = [];
  const queue = new Int32Array(shades.length);
  let area = 0;
  function reach(pixel: number): void {
    if (isPaper[pixel] === 0) return;
    isPaper[pixel] = 0;
    queue[area++] = pixel;
  }
  for (let start = isPaper.indexOf(1); start !== -1; start = isPaper.indexOf(1, start)) {
    let [sumX, sumY] = [0, 0];
    area = 0;
    reach(start);
    for (let next = 0; next < area; next++) {
      const pixel = queue[next];
      sumX += pixel % width;
      sumY += Math.floor(pixel / width);
      reach(pixel - 1);
      reach(pixel + 1);
      reach(pixel - width);
      reach(pixel + width);
    }
    if (area >= MIN_AREA) patches.push({ x: sumX / area + 0.5, y: sumY / area + 0.5, area });
  }
  return patches.sort((a, b) => b.area - a.area).slice(0, MAX_PATCHES);
}

/** A patch as one of a pattern of squares. */
interface Square {
  readonly frame: Frame;
  /** How many squares of that pattern are around it. */
  readonly support: number;
}

function squareOf(patch: Patch, patches: readonly Patch[]): Square[] {
  const side = Math.sqrt(patch.area);
  const steps = patches
    .filter((other) => other !== patch && Math.abs(Math.log(other.area / patch.area)) < 0.45)
    .map((other) => subtract(other, patch))
    .filter((step) => magnitude(step) > 0.6 * side && magnitude(step) < 2.6 * side)
    .sort((a, b) => magnitude(a) - magnitude(b));
  const across = steps.at(0);
  const other = steps.find(
    (step) =>
      across && Math.abs(crossProduct(across, step)) > 0.82 * magnitude(across) * magnitude(step),
  );
  if (!across || !other || Math.abs(crossProduct(across, other)) > 2.6 * patch.area) return [];
  const down = crossProduct(across, other) > 0 ? other : { x: -other.x, y: -other.y };
  const support = AROUND.filter(([column, row]) => {
    const expected = pointIn({ origin: { x: 0, y: 0 }, across, down }, column, row);
    return steps.some((step) => magnitude(subtract(step, expected)) < 0.15 * side);
  }).length;
  const origin = pointIn({ origin: patch, across, down }, -0.5, -0.5);
  return [{ frame: { origin, across, down }, support }];
}

/** Squares with this many similar neighbours are tried before the next contrast level. */
const WELL_SUPPORTED = 6;

/** Frames that may be a cell's or a box's, the likeliest first. */
export function* findSquares(picture: Picture): Generator<Frame> {
  const [smooth, surroundings] = [blur(picture, 1), blur(picture, 7)];
  const priorityOf = ({ frame, support }: Square): number =>
    (support - 1) * Math.sqrt(magnitude(frame.across));
  const ranked = (squares: readonly Square[]): Frame[] =>
    squares.toSorted((a, b) => priorityOf(b) - priorityOf(a)).map(({ frame }) => frame);
  const poorer: Square[] = [];
  for (const [seen, contrast] of [
    [smooth, 0.02],
    [smooth, 0.005],
    [picture, 0.07],
  ] as const) {
    const patches = patchesIn(seen, surroundings, contrast);
    const squares = patches.flatMap((patch) => squareOf(patch, patches));
    yield* ranked(squares.filter(({ support }) => support >= WELL_SUPPORTED));
    poorer.push(...squares.filter(({ support }) => support < WELL_SUPPORTED));
  }
  yield* ranked(poorer);
}
