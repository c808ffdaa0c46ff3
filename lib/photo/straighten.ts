import { type Mesh, pointOn } from "./geometry";
import type { Pixels } from "./picture";

const SIDE = 9 * 60;
const SAMPLES = [0.25, 0.75].flatMap((down) => [0.25, 0.75].map((right) => ({ right, down })));

/** A picture's grid, square and upright, for a person to compare with what was read. */
export function straighten({ width, height, data }: Pixels, mesh: Mesh): Pixels {
  const square = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++)
    for (const { right, down } of SAMPLES) {
      const [column, row] = [(pixel % SIDE) + right, Math.floor(pixel / SIDE) + down];
      const { x, y } = pointOn(mesh, (9 * column) / SIDE, (9 * row) / SIDE);
      const line = Math.min(height - 1, Math.max(0, Math.floor(y)));
      const from = 4 * (line * width + Math.min(width - 1, Math.max(0, Math.floor(x))));
      for (let channel = 0; channel < 4; channel++)
        square[4 * pixel + channel] += data[from + channel] / SAMPLES.length;
    }
  return { width: SIDE, height: SIDE, data: square };
}
