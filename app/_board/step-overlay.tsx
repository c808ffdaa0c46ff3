import type { ReactNode, SVGProps } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import { type Candidate, type Cell, columnOf, type Grid, rowOf } from "@/lib/sudoku/grid";
import { CELLS_OF, type House } from "@/lib/sudoku/houses";
import { type Proof, proofOf } from "@/lib/sudoku/proof";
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

/** A rectangle over these cells, a little inside their edges. */
function around(cells: readonly Cell[], inset: number): SVGProps<SVGRectElement> {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return {
    x: columnOf(first) + inset,
    y: rowOf(first) + inset,
    width: columnOf(last) - columnOf(first) + 1 - 2 * inset,
    height: rowOf(last) - rowOf(first) + 1 - 2 * inset,
  };
}

const crossAt = (x: number, y: number, size: number): string =>
  `M${x - size / 2} ${y + size / 2}l${size} ${-size}m0 ${size}l${-size} ${-size}`;

/** Lights the digits that prove a single, shades their lines, and crosses the cells that those rule out. */
function ProofPicture({ proof: { witnesses, ruledOut } }: { proof: Proof }): ReactNode {
  return (
    <>
      {[...new Set(witnesses.map(({ house }) => house))].map((house) => (
        <rect key={house} data-beam={house} rx={0.36} {...around(CELLS_OF[house], 0.14)} />
      ))}
      {witnesses.map(({ cell }) => (
        <rect key={cell} data-witness={cell} rx={0.5} {...around([cell], 0.08)} />
      ))}
      {ruledOut.map((cell) => (
        <path
          key={cell}
          data-ruled-out={cell}
          d={crossAt(columnOf(cell) + 0.5, rowOf(cell) + 0.5, 0.26)}
        />
      ))}
    </>
  );
}

/** Rings a pattern's candidates, crosses those that go, and draws lines along a chain. */
function PatternPicture({
  step: { pattern, linked, links = [], eliminate },
}: {
  step: Explanation;
}): ReactNode {
  const chain = linked
    ? pattern.slice(1).map((to, index) => ({ from: pattern[index], to, strong: index % 2 === 0 }))
    : [];
  return (
    <>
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
        <path key={index} className={styles.struck} d={`M${x - 0.15} ${y + 0.12}l0.3 -0.24`} />
      ))}
    </>
  );
}

/** Outlines the houses to look at. In the dark, their shade alone isn't seen as yellow. */
export const HouseOutlines = ({ houses }: { houses: readonly House[] }): ReactNode => (
  <svg className={styles.lesson} viewBox="0 0 9 9" aria-hidden>
    {houses.map((house) => (
      <rect key={house} data-house={house} {...around(CELLS_OF[house], 0.035)} />
    ))}
  </svg>
);

/** A step, drawn over the board that has this grid. */
export function StepOverlay({ step, grid }: { step: Explanation; grid: Grid }): ReactNode {
  const proof = proofOf(grid, step);
  return (
    <svg className={styles.lesson} viewBox="0 0 9 9" aria-hidden>
      {proof ? <ProofPicture proof={proof} /> : <PatternPicture step={step} />}
      {step.place && (
        <rect
          data-target={proof ? "plain" : "among-notes"}
          rx={0.12}
          {...around([step.place.cell], 0.05)}
        />
      )}
    </svg>
  );
}
