import { memo, type ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Review } from "@/lib/protocol/http";
import type { Stroke } from "@/lib/room/replay";
import { countFilled, fromLine } from "@/lib/sudoku/grid";
import { colourOf, Name } from "../_ui/name";
import styles from "./review.module.css";

/** So that lines differ in greyscale too. */
const DASHES = [undefined, "7 3", "2 3", "9 3 2 3"];

/** A staircase of how many cells hold this player's digit, on axes that run from 0 to 100. */
function staircase(
  strokes: readonly Stroke[],
  seat: number,
  durationMs: number,
  empty: number,
): string {
  const mine = new Set<number>();
  const steps = strokes.map((stroke) => {
    if (stroke.seat === seat) mine.add(stroke.cell);
    else mine.delete(stroke.cell);
    return `H${((100 * stroke.ms) / Math.max(1, durationMs)).toFixed(2)}V${(100 - (100 * mine.size) / empty).toFixed(2)}`;
  });
  return `M0 100${steps.join("")}`;
}

const Lines = memo(function Lines({
  review: { players, boards, durationMs },
  empty,
}: {
  review: Review;
  empty: number;
}): ReactNode {
  return players.map(({ id, seat }, index) => {
    const { strokes } = boards.find(({ owner }) => owner === id) ?? boards[0];
    return (
      <path
        key={id}
        data-seat={colourOf(seat)}
        d={staircase(strokes, seat, durationMs, empty)}
        strokeDasharray={DASHES[index % DASHES.length]}
      />
    );
  });
});

export function ProgressChart({ review, ms }: { review: Review; ms: number }): ReactNode {
  const empty = 81 - countFilled(fromLine(review.givens));
  return (
    <section className="stack">
      <h2 className="eyebrow">Cells filled, out of {empty}</h2>
      <div>
        <svg
          className={styles.chart}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="A chart of everyone’s progress over time"
        >
          <path className={styles.rules} d="M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" />
          <Lines review={review} empty={empty} />
          <path
            className={styles.now}
            d={`M${(100 * ms) / Math.max(1, review.durationMs)} 0v100`}
          />
        </svg>
        <div className="row apart muted">
          <span>0:00</span>
          <span>{formatTime(review.durationMs)}</span>
        </div>
      </div>
      <ul className={styles.legend}>
        {review.players.map(({ id, name, seat, timeMs, headStartMs }, index) => (
          <li key={id} data-seat={colourOf(seat)}>
            <svg width={26} height={4} aria-hidden>
              <path d="M0 2h26" strokeDasharray={DASHES[index % DASHES.length]} />
            </svg>
            <Name name={name} seat={seat} />
            <span className="muted">
              {timeMs === null ? "unfinished" : formatTime(timeMs)}
              {headStartMs > 0 && `, ${formatTime(headStartMs)} ahead`}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
