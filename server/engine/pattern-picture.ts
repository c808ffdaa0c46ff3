import { encode } from "fast-png";
import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";
import type { Cell } from "@/lib/sudoku/grid";
import { boxWidthOf, plainRulesOf } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";

/** The size that chat apps expect. Some crop it to the square in its middle. */
const [WIDTH, HEIGHT] = [1200, 630];
/** About how wide all the cells of a row are. */
const ROW = 504;
const THIN = 3;
const THICK = 9;

// prettier-ignore
const PALETTE = [[250, 248, 243], [28, 27, 24], [203, 198, 184], [255, 255, 255], [28, 75, 196]];
const [INK, RULE, EMPTY, GIVEN] = [1, 2, 3, 4];

/** A PNG, in base64, of where a puzzle's givens are. */
export function patternPicture(pattern: Pattern): string {
  const { rules, size, cells, boxes, cellsOf, rowOf, columnOf } = shapeFor(plainRulesOf(pattern));
  const side = ROW / rules.size;
  const offsetsBy = (perBox: number): number[] =>
    Array.from(
      { length: size + 1 },
      (_, line) => THICK + line * (side + THIN) + Math.floor(line / perBox) * (THICK - THIN),
    );
  const [xs, ys] = [offsetsBy(boxWidthOf(size)), offsetsBy(size / boxWidthOf(size))];
  const [left, top] = [Math.round((WIDTH - xs[size]) / 2), Math.round((HEIGHT - ys[size]) / 2)];
  const data = new Uint8Array(WIDTH * HEIGHT);
  /** Paints from one cell to another, less a margin. */
  function paint(first: Cell, last: Cell, colour: number, margin = 0): void {
    const [from, to] = [
      left + xs[columnOf(first)] + margin,
      left + xs[columnOf(last)] + side - margin,
    ];
    for (let y = ys[rowOf(first)] + margin; y < ys[rowOf(last)] + side - margin; y++)
      data.fill(colour, (top + y) * WIDTH + from, (top + y) * WIDTH + to);
  }
  paint(0, cells.length - 1, INK, -THICK);
  for (const box of boxes) paint(cellsOf[box][0], cellsOf[box][size - 1], RULE);
  for (const cell of cells) paint(cell, cell, EMPTY);
  for (const cell of cellsMarked(pattern, "g")) paint(cell, cell, GIVEN, Math.round(side / 6));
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
