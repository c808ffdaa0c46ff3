import type { ReactNode } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import { type Candidate, columnOf, rowOf } from "@/lib/sudoku/grid";
import styles from "./board.module.css";

/** Where a corner mark stands, on a board nine units wide. */
const spotOf = ({ cell, digit }: Candidate): { x: number; y: number } => ({
  x: columnOf(cell) + 0.2 + 0.3 * ((digit - 1) % 3),
  y: rowOf(cell) + 0.2 + 0.3 * Math.floor((digit - 1) / 3),
});

/** Stops short of both marks, to leave them legible. */
function linkBetween(from: Candidate, to: Candidate): string {
  const [a, b] = [spotOf(from), spotOf(to)];
  const share = 0.15 / Math.max(0.3, Math.hypot(b.x - a.x, b.y - a.y));
  const [dx, dy] = [share * (b.x - a.x), share * (b.y - a.y)];
  return `M${a.x + dx} ${a.y + dy}L${b.x - dx} ${b.y - dy}`;
}

/** A step drawn over a board: rings on its pattern, strokes through what goes, lines along a chain. */
export function StepOverlay({
  step: { pattern, linked, links = [], eliminate, place },
}: {
  step: Explanation;
}): ReactNode {
  const chain = linked
    ? pattern.slice(1).map((to, index) => ({ from: pattern[index], to, strong: index % 2 === 0 }))
    : [];
  return (
    <svg className={styles.lesson} viewBox="0 0 9 9" aria-hidden>
      {[...chain, ...links].map(({ from, to, strong }, index) => (
        <path
          key={index}
          d={linkBetween(from, to)}
          strokeDasharray={strong ? undefined : "0.07 0.07"}
        />
      ))}
      {pattern.map(spotOf).map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={0.155} />
      ))}
      {eliminate.map(spotOf).map(({ x, y }, index) => (
        <path
          key={index}
          className={styles.struck}
          d={`M${x - 0.12} ${y + 0.12}l0.24 -0.24m0 0.24l-0.24 -0.24`}
        />
      ))}
      {place && (
        <rect
          x={columnOf(place.cell) + 0.03}
          y={rowOf(place.cell) + 0.03}
          width={0.94}
          height={0.94}
          strokeWidth={0.06}
        />
      )}
    </svg>
  );
}
