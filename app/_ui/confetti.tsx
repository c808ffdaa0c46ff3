import type { CSSProperties, ReactNode } from "react";
import styles from "./ui.module.css";

/** Scatters the pieces, the same way each time. */
const scatter = (piece: number, step: number): number => (piece * step) % 1;

const styleOf = (piece: number, afterMs: number): CSSProperties =>
  ({
    "--from": `${100 * scatter(piece, 0.618)}%`,
    "--drift": `${30 * scatter(piece, 0.414) - 15}vw`,
    "--takes": `${1400 + 1200 * scatter(piece, 0.732)}ms`,
    "--after": `${afterMs + 500 * scatter(piece, 0.236)}ms`,
    "--hue": [45, 330, 205, 150, 270][piece % 5],
  }) as CSSProperties;

/** It falls once over the whole window, and takes no press. With reduced motion it stays out of sight. */
export const Confetti = ({ afterMs = 0 }: { afterMs?: number }): ReactNode => (
  <div className={`${styles.confetti} screen-only`} data-confetti aria-hidden>
    {Array.from({ length: 60 }, (_, piece) => (
      <i key={piece} style={styleOf(piece, afterMs)} />
    ))}
  </div>
);
