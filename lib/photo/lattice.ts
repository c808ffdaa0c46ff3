import { fitMesh } from "./fit-mesh";
import {
  type Crossing,
  type Frame,
  frameAt,
  type Mesh,
  MESH_COORDINATES,
  pointIn,
} from "./geometry";
import { crossingNear, MIN_LINE_STRENGTH, sideStrength } from "./lines";
import { type Picture, quantileOf } from "./picture";

/* Grows a grid from one square: follows the lines outwards, then picks the part that is a sudoku. */

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The weight of a crossing that was inferred and not seen. */
const GUESSED = 0.01;

const weightOf = (strength: number): number => Math.max(GUESSED, Math.min(1, strength / 0.04));
const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, step) => from + step);

/** The crossings that can be reached from a square, at most `span` squares away, by the clearest lines first. */
export function followLines(picture: Picture, square: Frame, span: number): Crossing[] {
  const first = [0, 1].flatMap((row) => [0, 1].map((column) => ({ column, row })));
  const guesses = first.map((place) => ({
    ...place,
    ...pointIn(square, place.column, place.row),
    weight: 0.2,
  }));
  const crossings: Crossing[] = [];
  const tried = new Set<string>();
  const waiting = first.map((place) => ({ ...place, priority: Infinity }));
  for (
    let next = waiting.pop();
    next;
    next = waiting.sort((a, b) => a.priority - b.priority).pop()
  ) {
    const { column, row } = next;
    const isTooFar = Math.max(Math.abs(column - 0.5), Math.abs(row - 0.5)) > span;
    if (isTooFar || tried.has(`${column},${row}`)) continue;
    tried.add(`${column},${row}`);
    const frame = frameAt([...guesses, ...crossings], column, row);
    const { x, y, strength } = crossingNear(picture, frame);
    if (strength < MIN_LINE_STRENGTH) continue;
    const weight = weightOf(strength);
    crossings.push({ column, row, x, y, weight });
    const priority = weight - Math.hypot(column - 0.5, row - 0.5) / 4;
    const steps = { ...frame, origin: { x: 0, y: 0 } };
    for (const [right, below] of NEIGHBOURS) {
      const [along, aside] = [pointIn(steps, right, below), pointIn(steps, below, right)];
      // Follow only visible lines, so as not to jump to a neighbouring grid.
      if (sideStrength(picture, { x, y }, along, aside) >= MIN_LINE_STRENGTH)
        waiting.push({ column: column + right, row: row + below, priority });
    }
  }
  return crossings;
}

interface Side {
  readonly column: number;
  readonly row: number;
  readonly isLevel: boolean;
  readonly strength: number;
}

interface Window {
  readonly left: number;
  readonly top: number;
  /** The share of its squares' sides that are drawn. */
  readonly drawn: number;
  readonly merit: number;
}

/** The `span` by `span` squares whose sides are best drawn, with heavy lines in the right places. */
function bestWindow(
  picture: Picture,
  crossings: readonly Crossing[],
  span: number,
): Window | undefined {
  // One more each way, since the picture may have cut a border off.
  const [columns, rows] = (["column", "row"] as const).map((axis) => {
    const seen = crossings.map((crossing) => crossing[axis]);
    return range(Math.min(...seen) - 1, Math.max(...seen) + 1);
  });
  if (columns.length <= span || rows.length <= span) return undefined;
  const sides = rows.flatMap((row) =>
    columns.flatMap((column): Side[] => {
      const { origin, across, down } = frameAt(crossings, column, row);
      return [
        { column, row, isLevel: true, strength: sideStrength(picture, origin, across, down) },
        { column, row, isLevel: false, strength: sideStrength(picture, origin, down, across) },
      ];
    }),
  );
  const visible = sides
    .map(({ strength }) => strength)
    .filter((strength) => strength > MIN_LINE_STRENGTH);
  const [thin, heavy] = [0.25, 0.85].map((share) => quantileOf(visible, share));

  function windowAt(left: number, top: number): Window {
    let [drawn, heaviness] = [0, 0];
    for (const { column, row, isLevel, strength } of sides) {
      const [along, line] = isLevel ? [column - left, row - top] : [row - top, column - left];
      if (along < 0 || along >= span || line < 0 || line > span) continue;
      drawn += Math.min(1, strength / thin);
      if (line % (span / 3) === 0) heaviness += Math.min(1, strength / heavy);
    }
    return { left, top, drawn: drawn / (2 * span * (span + 1)), merit: drawn + heaviness / 2 };
  }
  return rows
    .slice(0, -span)
    .flatMap((top) => columns.slice(0, -span).map((left) => windowAt(left, top)))
    .reduce((best, each) => (each.merit > best.merit ? each : best));
}

/** The grid among the crossings, if there is one. `span` is 9 where their squares are cells, and 3 for boxes. */
export function findMesh(
  picture: Picture,
  crossings: readonly Crossing[],
  span: number,
): Mesh | null {
  if (crossings.length < 0.4 * (span + 1) ** 2) return null;
  const window = bestWindow(picture, crossings, span);
  // Where no side is visible the share is NaN, which must fail too.
  if (!window || !(window.drawn > 0.6)) return null;
  const within = crossings
    .map((crossing) => ({
      ...crossing,
      column: ((crossing.column - window.left) * 9) / span,
      row: ((crossing.row - window.top) * 9) / span,
    }))
    .filter(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) <= 9);
  return fitMesh(within);
}

/** Snaps an approximate mesh to the picture's lines. */
export function snapToLines(picture: Picture, mesh: Mesh): Mesh {
  const expected = MESH_COORDINATES.map((place, at) => ({ ...place, ...mesh[at], weight: 1 }));
  const seen = MESH_COORDINATES.map((place) => {
    const { x, y, strength } = crossingNear(picture, frameAt(expected, place.column, place.row));
    return { ...place, x, y, weight: weightOf(strength) };
  });
  return fitMesh(seen);
}
