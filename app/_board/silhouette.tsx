import type { ReactNode, SVGProps } from "react";
import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";
import { type Cell, cellsWhere, type Grid } from "@/lib/sudoku/grid";
import { boxWidthOf, plainRulesOf } from "@/lib/sudoku/rules";
import { type Shape, shapeFor, shapeOf } from "@/lib/sudoku/shape";
import styles from "./board.module.css";

type Layer = readonly [cells: readonly Cell[], paint: SVGProps<SVGPathElement>];

function Miniature({ shape, layers }: { shape: Shape; layers: readonly Layer[] }): ReactNode {
  const { size, rowOf, columnOf } = shape;
  const width = boxWidthOf(size);
  // A square is 5 wide, with a gap of 1 after it and one more after a box.
  const at = (line: number, perBox: number): number => 6 * line + Math.floor(line / perBox);
  const square = (cell: Cell): string =>
    `M${at(columnOf(cell), width)} ${at(rowOf(cell), size / width)}h5v5h-5z`;
  const side = at(size - 1, size / width) + 5;
  return (
    <svg className={styles.silhouette} viewBox={`0 0 ${side} ${side}`} aria-hidden>
      <path d={shape.cells.map(square).join("")} fill="var(--sunken)" />
      {layers.map(([cells, paint], index) => (
        <path key={index} d={cells.map(square).join("")} {...paint} />
      ))}
    </svg>
  );
}

/** A board in miniature: which cells are filled, and no more. It takes its colour from `--seat`. */
export const Silhouette = ({
  givens,
  filled,
}: {
  givens: Grid;
  filled: readonly Cell[];
}): ReactNode => (
  <Miniature
    shape={shapeOf(givens)}
    layers={[
      [cellsWhere(givens, Boolean), { fill: "var(--line-thin)" }],
      [filled, { fill: "var(--seat, var(--ink))" }],
    ]}
  />
);

/** The same from a list's pattern, with what is new in the accent colour. */
export const PatternPicture = ({ pattern }: { pattern: Pattern }): ReactNode => (
  <Miniature
    shape={shapeFor(plainRulesOf(pattern))}
    layers={[
      [cellsMarked(pattern, "g"), { fill: "var(--edge)", opacity: 0.5 }],
      [cellsMarked(pattern, "x"), { fill: "var(--muted)" }],
      [cellsMarked(pattern, "n"), { fill: "var(--accent)" }],
    ]}
  />
);
