import type { ReactNode, SVGProps } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Candidate, Cell, Grid } from "@/lib/sudoku/grid";
import { type Proof, proofOf } from "@/lib/sudoku/proof";
import { boxWidthOf } from "@/lib/sudoku/rules";
import type { House, Shape } from "@/lib/sudoku/shape";
import styles from "./board.module.css";
import { outlineOf } from "./outline";
import { useShape } from "./shape-context";

/** Where a corner mark stands, where a cell is one unit wide. */
function spotOf(
  { cell, digit }: Candidate,
  { size, rowOf, columnOf, rules }: Shape,
): { x: number; y: number } {
  const across = boxWidthOf(size);
  // As in the style sheet: among cages, notes keep clear of the sums.
  const [side, top, bottom] = rules.cages.length > 0 ? [0.12, 0.32, 0.09] : [0.05, 0.05, 0.05];
  return {
    x: columnOf(cell) + side + ((1 - 2 * side) * (((digit - 1) % across) + 0.5)) / across,
    y:
      rowOf(cell) +
      top +
      ((1 - top - bottom) * (Math.floor((digit - 1) / across) + 0.5)) / (size / across),
  };
}

/** Stops short of both marks, to leave them legible. */
function linkBetween(from: Candidate, to: Candidate, shape: Shape): string {
  const [a, b] = [spotOf(from, shape), spotOf(to, shape)];
  const share = 0.15 / Math.max(0.3, Math.hypot(b.x - a.x, b.y - a.y));
  const [dx, dy] = [share * (b.x - a.x), share * (b.y - a.y)];
  return `M${a.x + dx} ${a.y + dy}L${b.x - dx} ${b.y - dy}`;
}

/** A square a little inside a cell's edges. */
const around = (
  cell: Cell,
  inset: number,
  { rowOf, columnOf }: Shape,
): SVGProps<SVGRectElement> => ({
  x: columnOf(cell) + inset,
  y: rowOf(cell) + inset,
  width: 1 - 2 * inset,
  height: 1 - 2 * inset,
});

const crossAt = (x: number, y: number, size: number): string =>
  `M${x - size / 2} ${y + size / 2}l${size} ${-size}m0 ${size}l${-size} ${-size}`;

/** Lights the digits that prove a single, shades their lines, and crosses the cells that those rule out. */
function ProofPicture({ proof: { witnesses, ruledOut } }: { proof: Proof }): ReactNode {
  const shape = useShape();
  const { rowOf, columnOf } = shape;
  return (
    <>
      {[...new Set(witnesses.map(({ house }) => house))].map((house) => (
        <path key={house} data-beam={house} d={outlineOf(shape.cellsOf[house], 0.44, shape)} />
      ))}
      {witnesses.map(({ cell }) => (
        <rect key={cell} data-witness={cell} rx={0.5} {...around(cell, 0.08, shape)} />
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
        <circle key={index} cx={x} cy={y} r={shape.rules.cages.length > 0 ? 0.115 : 0.155} />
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
export function HouseOutlines({
  houses,
  asOne,
}: {
  houses: readonly House[];
  asOne?: boolean;
}): ReactNode {
  const shape = useShape();
  const groups = houses.map((house) => shape.cellsOf[house]);
  return (
    <Overlay>
      {(asOne ? [groups.flat()] : groups).map((cells, index) => (
        <path key={index} data-house={houses[index]} d={outlineOf(cells, 0.035, shape)} />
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
      {step.area && <path data-area d={outlineOf(step.area, 0.01, shape)} />}
      {proof ? <ProofPicture proof={proof} /> : <PatternPicture step={step} />}
      {step.place && (
        <rect
          data-target={proof && shape.rules.cages.length === 0 ? "plain" : "among-notes"}
          rx={0.12}
          {...around(step.place.cell, 0.05, shape)}
        />
      )}
    </Overlay>
  );
}
