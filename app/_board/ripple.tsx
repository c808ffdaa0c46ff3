import type { CSSProperties, ReactNode } from "react";
import type { Cell } from "@/lib/sudoku/grid";
import styles from "./board.module.css";
import { translateTo, useShape } from "./shape-context";

/** A wave of colour over these cells, which spreads from one of them. */
export function Ripple({ cells, from }: { cells: readonly Cell[]; from: Cell }): ReactNode {
  const shape = useShape();
  const { rowOf, columnOf } = shape;
  const styleOf = (cell: Cell): CSSProperties =>
    ({
      translate: translateTo(cell, shape),
      "--distance": Math.hypot(columnOf(cell) - columnOf(from), rowOf(cell) - rowOf(from)),
    }) as CSSProperties;
  return (
    <div className={`${styles.ripple} screen-only`} data-ripple={cells.length} aria-hidden>
      {cells.map((cell) => (
        <i key={cell} style={styleOf(cell)} />
      ))}
    </div>
  );
}
