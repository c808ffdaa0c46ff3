/* A grid's own coordinates count cells: `column` to the right and `row` down, with lines at whole numbers. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the picture, and the steps from it that are one cell across and one cell down. */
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

export const MESH_PLACES = Array.from({ length: 100 }, (_, at) => ({
  column: at % 10,
  row: Math.floor(at / 10),
}));

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);
/** The area that two steps span: positive if the second is clockwise of the first. */
export const areaOf = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export const pointIn = ({ origin, across, down }: Frame, column: number, row: number): Point => ({
  x: origin.x + across.x * column + down.x * row,
  y: origin.y + across.y * column + down.y * row,
});

/**
 * The frame at a place, fitted by least squares to the crossings, of which the nearest count most.
 * So it follows perspective and a bent page, with no model of either.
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
  const across = minus(times(withRight, belowSpread), times(withBelow, shared));
  const down = minus(times(withBelow, rightSpread), times(withRight, shared));
  const origin = pointIn({ origin: middle, across, down }, column - middleColumn, row - middleRow);
  return { origin, across, down };
}

/** A flat grid with these corners, in perspective. */
export function meshOf([first, second, third, fourth]: Corners): Mesh {
  const [right, bottom] = [minus(second, third), minus(fourth, third)];
  const skew = minus(minus(first, second), bottom);
  const acrossDepth = areaOf(skew, bottom) / areaOf(right, bottom);
  const downDepth = areaOf(right, skew) / areaOf(right, bottom);
  const frame = {
    origin: first,
    across: minus(times(second, 1 + acrossDepth), first),
    down: minus(times(fourth, 1 + downDepth), first),
  };
  return MESH_PLACES.map(({ column, row }) =>
    times(pointIn(frame, column / 9, row / 9), 9 / (9 + acrossDepth * column + downDepth * row)),
  );
}

export const cornersOf = (mesh: Mesh): Corners => [mesh[0], mesh[9], mesh[99], mesh[90]];

/** Whether the corners go clockwise round a shape that a grid could have. */
export const isConvex = (corners: Corners): boolean =>
  corners.every(
    (corner, at) =>
      areaOf(minus(corners[(at + 1) % 4], corner), minus(corners[(at + 3) % 4], corner)) > 0,
  );

/** The mean side of a mesh's cells, in pixels. */
export const cellSideOf = (mesh: Mesh): number =>
  Math.sqrt(Math.abs(areaOf(minus(mesh[99], mesh[0]), minus(mesh[90], mesh[9]))) / 2) / 9;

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

/** The same mesh, begun at its next corner. */
export const turned = (mesh: Mesh): Mesh =>
  MESH_PLACES.map(({ column, row }) => mesh[column * 10 + 9 - row]);
