/* A grid's own coordinates count cells: `column` to the right and `row` down, with lines at whole numbers. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A local coordinate frame: an origin, and vectors one cell across and one cell down. */
export interface Frame {
  readonly origin: Point;
  readonly across: Point;
  readonly down: Point;
}

/** Where two lines were seen to cross. */
export interface Crossing extends Point {
  readonly column: number;
  readonly row: number;
  readonly weight: number;
}

/** A grid's corners, clockwise. */
export type Corners = readonly [Point, Point, Point, Point];

/** Where a grid's ten by ten crossings are, row by row. It bends with the paper. */
export type Mesh = readonly Point[];

export const MESH_COORDINATES = Array.from({ length: 100 }, (_, at) => ({
  column: at % 10,
  row: Math.floor(at / 10),
}));

export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scale = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const magnitude = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);
/** The 2D cross product: positive if the second vector is clockwise of the first. */
export const crossProduct = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export const pointIn = ({ origin, across, down }: Frame, column: number, row: number): Point => ({
  x: origin.x + across.x * column + down.x * row,
  y: origin.y + across.y * column + down.y * row,
});

/**
 * Fits a local frame by least squares, giving nearby crossings most weight. This follows
 * perspective and a bent page without modelling either.
 */
export function frameAt(crossings: readonly Crossing[], column: number, row: number): Frame {
  const weights = crossings.map((crossing) => {
    const remoteness = 1.5 + (crossing.column - column) ** 2 + (crossing.row - row) ** 2;
    return crossing.weight / (remoteness * remoteness * remoteness);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  function mean(value: (crossing: Crossing) => number): number {
    let sum = 0;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * value(crossings[at]);
    return sum / total;
  }
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const [middleColumn, middleRow] = [mean((each) => each.column), mean((each) => each.row)];
  const right = (crossing: Crossing): number => crossing.column - middleColumn;
  const below = (crossing: Crossing): number => crossing.row - middleRow;
  const rightSpread = mean((each) => right(each) * right(each));
  const belowSpread = mean((each) => below(each) * below(each));
  const shared = mean((each) => right(each) * below(each));
  const determinant = rightSpread * belowSpread - shared * shared;
  const [withRight, withBelow] = [right, below].map((offset) => ({
    x: mean((each) => offset(each) * each.x) / determinant,
    y: mean((each) => offset(each) * each.y) / determinant,
  }));
  const across = subtract(scale(withRight, belowSpread), scale(withBelow, shared));
  const down = subtract(scale(withBelow, rightSpread), scale(withRight, shared));
  const origin = pointIn({ origin: middle, across, down }, column - middleColumn, row - middleRow);
  return { origin, across, down };
}

/** A flat grid with these corners, in perspective. */
export function meshFromCorners([first, second, third, fourth]: Corners): Mesh {
  const [right, bottom] = [subtract(second, third), subtract(fourth, third)];
  const skew = subtract(subtract(first, second), bottom);
  const acrossDepth = crossProduct(skew, bottom) / crossProduct(right, bottom);
  const downDepth = crossProduct(right, skew) / crossProduct(right, bottom);
  const frame = {
    origin: first,
    across: subtract(scale(second, 1 + acrossDepth), first),
    down: subtract(scale(fourth, 1 + downDepth), first),
  };
  return MESH_COORDINATES.map(({ column, row }) =>
    scale(pointIn(frame, column / 9, row / 9), 9 / (9 + acrossDepth * column + downDepth * row)),
  );
}

export const cornersOf = (mesh: Mesh): Corners => [mesh[0], mesh[9], mesh[99], mesh[90]];

/** Whether the corners go clockwise round a shape that a grid could have. */
export const isConvex = (corners: Corners): boolean =>
  corners.every(
    (corner, at) =>
      crossProduct(
        subtract(corners[(at + 1) % 4], corner),
        subtract(corners[(at + 3) % 4], corner),
      ) > 0,
  );

/** The mean side of a mesh's cells, in pixels. */
export const cellSideOf = (mesh: Mesh): number =>
  Math.sqrt(Math.abs(crossProduct(subtract(mesh[99], mesh[0]), subtract(mesh[90], mesh[9]))) / 2) /
  9;

/** The point at any place of a mesh. */
export function pointOn(mesh: Mesh, column: number, row: number): Point {
  const left = Math.min(8, Math.max(0, Math.floor(column)));
  const top = Math.min(8, Math.max(0, Math.floor(row)));
  const at = top * 10 + left;
  const above = between(mesh[at], mesh[at + 1], column - left);
  return between(above, between(mesh[at + 10], mesh[at + 11], column - left), row - top);
}

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Rotates a mesh by a quarter turn. */
export const rotateMesh = (mesh: Mesh): Mesh =>
  MESH_COORDINATES.map(({ column, row }) => mesh[column * 10 + 9 - row]);
