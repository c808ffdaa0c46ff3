import { encode } from "fast-png";
import { type Cell, cellsWhere, type Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { shapeOf } from "@/lib/sudoku/shape";

/** The size that chat apps expect. Some crop it to the square in its middle. */
const [WIDTH, HEIGHT] = [1200, 630];
/** The side of the grid. */
const GRID = 540;
/** Half the width of each line. */
const [THIN, THICK] = [1, 4];
const CAGE_MARGIN = 8;

type Spot = readonly [number, number];

// prettier-ignore
const PALETTE = [[250, 248, 243], [28, 27, 24], [203, 198, 184], [255, 255, 255], [28, 75, 196], [190, 207, 246]];
const [INK, RULE, EMPTY, GIVEN, TINT] = [1, 2, 3, 4, 5];

/** A PNG, in base64, of where a puzzle's givens, regions, diagonals and cages are. It has no digit and no sum. */
export function patternPicture(givens: Grid, rules?: Rules): string {
  const shape = shapeOf(givens, rules);
  const { size, cells, cellsOf, rowOf, columnOf } = shape;
  const { regions, cages } = shape.rules;
  const side = GRID / size;
  const data = new Uint8Array(WIDTH * HEIGHT);

  /** Paints a rectangle that is measured in cells, less a margin in pixels. */
  function paint([x, y]: Spot, [across, down]: Spot, colour: number, margin: number): void {
    const [left, top] = [(WIDTH - GRID) / 2 + side * x, (HEIGHT - GRID) / 2 + side * y];
    for (let row = top + margin; row < top + side * down - margin; row++)
      data.fill(colour, row * WIDTH + left + margin, row * WIDTH + left + side * across - margin);
  }
  const at = (cell: Cell): Spot => [columnOf(cell), rowOf(cell)];

  paint([0, 0], [size, size], RULE, 0);
  for (const cell of cells) paint(at(cell), [1, 1], EMPTY, THIN);
  for (const cell of cellsOf.slice(3 * size).flat()) paint(at(cell), [1, 1], TINT, THIN);
  for (const cage of cages) {
    const spots = new Set(cage.cells.map((cell) => String(at(cell))));
    for (const [x, y] of cage.cells.map(at)) {
      const has = (across: number, down: number): boolean => spots.has(`${x + across},${y + down}`);
      const [across, down] = [has(1, 0) ? 2 : 1, has(0, 1) ? 2 : 1];
      paint([x, y], [across, 1], TINT, CAGE_MARGIN);
      paint([x, y], [has(1, 1) ? across : 1, down], TINT, CAGE_MARGIN);
    }
  }
  for (const cell of cells) {
    const [x, y] = at(cell);
    if (x === 0 || regions[cell - 1] !== regions[cell]) paint([x, y], [0, 1], INK, -THICK);
    if (y === 0 || regions[cell - size] !== regions[cell]) paint([x, y], [1, 0], INK, -THICK);
  }
  paint([size, 0], [0, size], INK, -THICK);
  paint([0, size], [size, 0], INK, -THICK);
  for (const cell of cellsWhere(givens, Boolean))
    paint(at(cell), [1, 1], GIVEN, Math.round(side / 5));

  const png = encode({
    width: WIDTH,
    height: HEIGHT,
    data,
    channels: 1,
    depth: 8,
    palette: PALETTE,
  });
  return Buffer.from(png).toString("base64");
}
