import type { ReactNode } from "react";
import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";
import { type Cell, CELLS, columnOf, type Grid, rowOf } from "@/lib/sudoku/grid";
import styles from "./board.module.css";

const squares = (cells: readonly Cell[]): string =>
  cells
    .map(
      (cell) =>
        `M${columnOf(cell) * 6 + Math.floor(columnOf(cell) / 3)} ${rowOf(cell) * 6 + Math.floor(rowOf(cell) / 3)}h5v5h-5z`,
    )
    .join("");

/** A board in miniature: which cells are filled, and no more. It takes its colour from `--seat`. */
export function Silhouette({
  givens,
  filled,
}: {
  givens: Grid;
  filled: readonly Cell[];
}): ReactNode {
  return (
    <svg className={styles.silhouette} viewBox="0 0 55 55" aria-hidden>
      <path d={squares(CELLS)} fill="var(--sunken)" />
      <path d={squares(CELLS.filter((cell) => givens[cell] !== 0))} fill="var(--line-thin)" />
      <path d={squares(filled)} fill="var(--seat, var(--ink))" />
    </svg>
  );
}

/** The same from a list's pattern, with what is new in the accent colour. */
export const PatternPicture = ({ pattern }: { pattern: Pattern }): ReactNode => (
  <svg className={styles.silhouette} viewBox="0 0 55 55" aria-hidden>
    <path d={squares(CELLS)} fill="var(--sunken)" />
    <path d={squares(cellsMarked(pattern, "g"))} fill="var(--edge)" opacity={0.5} />
    <path d={squares(cellsMarked(pattern, "x"))} fill="var(--muted)" />
    <path d={squares(cellsMarked(pattern, "n"))} fill="var(--accent)" />
  </svg>
);
