import type { Cell } from "@/lib/sudoku/grid";
import type { Shape } from "@/lib/sudoku/shape";

/** Clockwise: right, down, left and up. A cell's top edge is walked to the right. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/**
 * The corners of each closed line around some cells, a little inside their edges, where a cell is one unit wide. The
 * first line starts at the top left of the first cell.
 */
export function cornersAround(
  cells: readonly Cell[],
  inset: number,
  { rowOf, columnOf }: Shape,
): [number, number][][] {
  const spots = cells.toSorted((a, b) => a - b).map((cell) => [columnOf(cell), rowOf(cell)]);
  const inside = new Set(spots.map(String));
  const has = (x: number, y: number): boolean => inside.has(`${x},${y}`);
  const walked = new Set<string>();
  return spots.flatMap((spot) => {
    const corners: [number, number][] = [];
    let [x, y] = spot;
    // Every line has a top edge somewhere.
    for (let way = 0; (way > 0 || !has(x, y - 1)) && !walked.has(`${x},${y},${way}`);) {
      walked.add(`${x},${y},${way}`);
      const [[dx, dy], [outX, outY]] = [WAYS[way], WAYS[(way + 3) % 4]];
      const turn = !has(x + dx, y + dy) ? 1 : has(x + dx + outX, y + dy + outY) ? -1 : 0;
      const [along, out] = [0.5 - turn * inset, 0.5 - inset];
      if (turn !== 0)
        corners.push([x + 0.5 + dx * along + outX * out, y + 0.5 + dy * along + outY * out]);
      if (turn <= 0) [x, y] = [x + dx - turn * outX, y + dy - turn * outY];
      way = (way + turn + 4) % 4;
    }
    return corners.length > 0 ? [[...corners.slice(-1), ...corners.slice(0, -1)]] : [];
  });
}

export const outlineOf = (cells: readonly Cell[], inset: number, shape: Shape): string =>
  cornersAround(cells, inset, shape)
    .map((corners) => `M${corners.join(" ")}Z`)
    .join("");
