import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { isLongStall, type ReviewedStall } from "@/lib/room/view/replay";
import type { Grid } from "@/lib/sudoku/grid";
import { describeMissed } from "../_text/step-words";
import { LessonLink } from "../_widgets/lesson-link";
import { StepText } from "../_widgets/step-text";
import styles from "./review.module.css";

interface Props {
  readonly stalls: readonly ReviewedStall[];
  /** The one that is on the board, which has this grid. */
  readonly shown: ReviewedStall | null;
  readonly grid: Grid;
  readonly onShow: (stall: ReviewedStall) => void;
}

export function Stalls({ stalls, shown, grid, onShow }: Props): ReactNode {
  const long = stalls.filter(isLongStall);
  if (long.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">The hardest moments</h2>
      {long.map((stall) => (
        <div key={stall.fromMs} className={styles.withLesson}>
          <button
            className={styles.stall}
            aria-pressed={stall === shown}
            onClick={() => onShow(stall)}
          >
            <b>
              {stall.step
                ? describeMissed(stall.step)
                : `${pluralise(stall.mistakes.length, "wrong digit was", "wrong digits were")} in the way`}
            </b>
            <span className="muted">
              Stuck for {formatTime(stall.toMs - stall.fromMs)}, from {formatTime(stall.fromMs)}
            </span>
            {stall === shown && stall.step && (
              <span>
                <StepText step={stall.step} grid={grid} />
              </span>
            )}
          </button>
          {stall === shown && stall.step?.techniqueId && (
            <LessonLink technique={stall.step.techniqueId}>Learn to spot this</LessonLink>
          )}
        </div>
      ))}
    </section>
  );
}
