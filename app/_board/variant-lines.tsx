import { memo, type ReactNode, useEffect } from "react";
import { kindWith } from "@/lib/sudoku/difficulty";
import type { Cell } from "@/lib/sudoku/grid";
import type { Cage } from "@/lib/sudoku/rules";
import type { Shape } from "@/lib/sudoku/shape";
import { ruleOnShow, VARIANT_RULES } from "../_text/variant-rules";
import styles from "./board.module.css";
import { cornersAround, outlineOf } from "./outline";

const INSET = 0.085;
/** The room that a sum takes, across for each of its digits, and down. */
const [FIGURE, LINE] = [0.175, 0.27];

/** A dashed line just inside the cage, which leaves a gap for its sum. */
function CageOutline({ cage: { cells, sum }, shape }: { cage: Cage; shape: Shape }): ReactNode {
  const [[[x, y], ...corners], ...others] = cornersAround(cells, INSET, shape);
  const label = sum > 0 ? String(sum) : "";
  const [start, end] = [x + FIGURE * label.length, label ? y + LINE : y];
  return (
    <g data-cage={sum}>
      <path
        d={`M${start} ${y} ${corners.join(" ")} ${x} ${end}${others.map((line) => `M${line.join(" ")}Z`).join("")}`}
      />
      {/* Browsers won't set text smaller than a pixel, so it is set large and scaled down. */}
      <text transform={`translate(${x - 0.035} ${y + 0.19}) scale(0.01)`}>{label}</text>
    </g>
  );
}

/** Diagonals and cages. A jigsaw's regions are drawn like any boxes. */
export const VariantLines = memo(function VariantLines({ shape }: { shape: Shape }): ReactNode {
  const { size, diagonals, cages } = shape.rules;
  const rule = VARIANT_RULES[kindWith(shape.rules)];
  useEffect(() => {
    ruleOnShow.set(rule);
    return () => ruleOnShow.set(undefined);
  }, [rule]);
  return (
    <svg className={styles.variant} viewBox={`0 0 ${size} ${size}`} aria-hidden>
      {diagonals && <path data-diagonals d={`M0 0L${size} ${size}M0 ${size}L${size} 0`} />}
      {cages.map((cage) => (
        <CageOutline key={cage.cells[0]} cage={cage} shape={shape} />
      ))}
    </svg>
  );
});

export const PeersOf = ({ cell, shape }: { cell: Cell; shape: Shape }): ReactNode => (
  <svg
    className={styles.peers}
    viewBox={`0 0 ${shape.size} ${shape.size}`}
    data-houses-of={cell}
    aria-hidden
  >
    <path d={outlineOf(shape.peers[cell], 0, shape)} />
  </svg>
);
