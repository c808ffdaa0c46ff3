import { encode } from "fast-png";
import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";
import { CELLS, columnOf, rowOf } from "@/lib/sudoku/grid";

/** The size that chat apps expect. Some crop it to the square in its middle. */
const [WIDTH, HEIGHT] = [1200, 630];
const CELL = 56;
const THIN = 3;
const THICK = 9;

// prettier-ignore
const PALETTE = [[250, 248, 243], [28, 27, 24], [203, 198, 184], [255, 255, 255], [28, 75, 196]];
const [INK, RULE, EMPTY, GIVEN] = [1, 2, 3, 4];

const BOX = 3 * CELL + 2 * THIN;
const SIDE = 3 * BOX + 4 * THICK;
const offsetOf = (line: number): number =>
  THICK + Math.floor(line / 3) * (BOX + THICK) + (line % 3) * (CELL + THIN);

/** A PNG, in base64, of where a puzzle's givens are. */
export function patternPicture(pattern: Pattern): string {
  const data = new Uint8Array(WIDTH * HEIGHT);
  function square(x: number, y: number, side: number, colour: number): void {
    const [left, top] = [(WIDTH - SIDE) / 2 + x, (HEIGHT - SIDE) / 2 + y];
    for (let row = top; row < top + side; row++)
      data.fill(colour, row * WIDTH + left, row * WIDTH + left + side);
  }
  square(0, 0, SIDE, INK);
  for (const x of [0, 3, 6]) for (const y of [0, 3, 6]) square(offsetOf(x), offsetOf(y), BOX, RULE);
  const givens = cellsMarked(pattern, "g");
  for (const cell of CELLS) {
    const [x, y] = [offsetOf(columnOf(cell)), offsetOf(rowOf(cell))];
    square(x, y, CELL, EMPTY);
    if (givens.includes(cell)) square(x + 9, y + 9, CELL - 18, GIVEN);
  }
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
