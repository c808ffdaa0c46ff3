import type { ReactNode, SVGProps } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Candidate, Cell, Grid } from "@/lib/sudoku/grid";
import { type Proof, proofOf } from "@/lib/sudoku/proof";
import { boxWidthOf } from "@/lib/sudoku/rules";
import type { House, Shape } from "@/lib/sudoku/shape";
import styles from "./board.module.css";
import { useShape } from "./shape-context";

/** Where a corner mark stands, where a cell is one unit wide. */
function spotOf(
  { cell, digit }: Candidate,
  { size, rowOf, columnOf }: Shape,
): { x: number; y: number } {
  const across = boxWidthOf(size);
  const within = (index: number, count: number): number => 0.05 + (0.9 * (index + 0.5)) / count;
  return {
    x: columnOf(cell) + within((digit - 1) % across, across),
    y: rowOf(cell) + within(Math.floor((digit - 1) / across), size / across),
  };
}

/** Stops short of both marks, to leave them legible. */
function linkBetween(from: Candidate, to: Candidate, shape: Shape): string {
  const [a, b] = [spotOf(from, shape), spotOf(to, shape)];
  const share = 0.15 / Math.max(0.3, Math.hypot(b.x - a.x, b.y - a.y));
  const [dx, dy] = [share * (b.x - a.x), share * (b.y - a.y)];
  return `M${a.x + dx} ${a.y + dy}L${b.x - dx} ${b.y - dy}`;
}

/** A rectangle over these cells, a little inside their edges. */
function around(
  cells: readonly Cell[],
  inset: number,
  { rowOf, columnOf }: Shape,
): SVGProps<SVGRectElement> {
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
  const shape = useShape();
  const { rowOf, columnOf } = shape;
  return (
    <>
      {[...new Set(witnesses.map(({ house }) => house))].map((house) => (
        <rect
          key={house}
          data-beam={house}
          rx={0.36}
          {...around(shape.cellsOf[house], 0.14, shape)}
        />
      ))}
      {witnesses.map(({ cell }) => (
        <rect key={cell} data-witness={cell} rx={0.5} {...around([cell], 0.08, shape)} />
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
  const shape = useShape();
  const spot = (candidate: Candidate): ReturnType<typeof spotOf> => spotOf(candidate, shape);
  const chain = linked
    ? pattern.slice(1).map((to, index) => ({ from: pattern[index], to, strong: index % 2 === 0 }))
    : [];
  return (
    <>
      {[...chain, ...links].map(({ from, to, strong }, index) => (
        <path
          key={index}
          d={linkBetween(from, to, shape)}
          strokeDasharray={strong ? undefined : "0.07 0.07"}
        />
      ))}
      {pattern.map(spot).map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={0.155} />
      ))}
      {eliminate.map(spot).map(({ x, y }, index) => (
        <path key={index} className={styles.struck} d={`M${x - 0.15} ${y + 0.12}l0.3 -0.24`} />
      ))}
    </>
  );
}

function Overlay({ children }: { children: ReactNode }): ReactNode {
  const { size } = useShape();
  return (
    <svg className={styles.lesson} viewBox={`0 0 ${size} ${size}`} aria-hidden>
      {children}
    </svg>
  );
}

/** Outlines the houses to look at. In the dark, their shade alone isn't seen as yellow. */
export function HouseOutlines({ houses }: { houses: readonly House[] }): ReactNode {
  const shape = useShape();
  return (
    <Overlay>
      {houses.map((house) => (
        <rect key={house} data-house={house} {...around(shape.cellsOf[house], 0.035, shape)} />
      ))}
    </Overlay>
  );
}

/** A step, drawn over the board that has this grid. */
export function StepOverlay({ step, grid }: { step: Explanation; grid: Grid }): ReactNode {
  const shape = useShape();
  const proof = proofOf(grid, step, shape.rules);
  return (
    <Overlay>
      {proof ? <ProofPicture proof={proof} /> : <PatternPicture step={step} />}
      {step.place && (
        <rect
          data-target={proof ? "plain" : "among-notes"}
          rx={0.12}
          {...around([step.place.cell], 0.05, shape)}
        />
      )}
    </Overlay>
  );
}
