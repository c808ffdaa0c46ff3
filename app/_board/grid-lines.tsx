import { memo, type ReactNode } from "react";
import type { Cell } from "@/lib/sudoku/grid";
import type { Shape } from "@/lib/sudoku/shape";
import styles from "./board.module.css";

/** The edges between two cells, where they are in the same region or where they are not. */
function edges(
  { cells, size, rules: { regions }, rowOf, columnOf }: Shape,
  isThick: boolean,
): string {
  const isDrawn = (a: Cell, b: Cell): boolean => (regions[a] !== regions[b]) === isThick;
  return cells
    .flatMap((cell) => {
      const [x, y] = [columnOf(cell), rowOf(cell)];
      return [
        x > 0 && isDrawn(cell, cell - 1) ? `M${x} ${y}v1` : "",
        y > 0 && isDrawn(cell, cell - size) ? `M${x} ${y}h1` : "",
      ];
    })
    .join("");
}

export const GridLines = memo(function GridLines({ shape }: { shape: Shape }): ReactNode {
  return (
    <svg className={styles.lines} viewBox={`0 0 ${shape.size} ${shape.size}`} aria-hidden>
      <path d={edges(shape, false)} />
      <path d={edges(shape, true)} />
    </svg>
  );
});
