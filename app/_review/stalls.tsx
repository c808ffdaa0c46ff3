import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { isLongStall, type ReviewedStall } from "@/lib/room/view/replay";
import type { Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { t } from "@/lib/words/words";
import { describeMissed } from "../_text/step-words";
import { LessonLink } from "../_widgets/lesson-link";
import { StepText } from "../_widgets/step-text";
import styles from "./review.module.css";

interface Props {
  readonly stalls: readonly ReviewedStall[];
  /** The one that is on the board, which has this grid. */
  readonly shown: ReviewedStall | null;
  readonly grid: Grid;
  readonly rules: Rules;
  readonly onShow: (stall: ReviewedStall) => void;
}

export function Stalls({ stalls, shown, grid, rules, onShow }: Props): ReactNode {
  const long = stalls.filter(isLongStall);
  if (long.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">{t("The hardest moments")}</h2>
      {long.map((stall) => (
        <div key={stall.fromMs} className={styles.withLesson}>
          <button
            className={styles.stall}
            aria-pressed={stall === shown}
            onClick={() => onShow(stall)}
          >
            <b>
              {stall.step
                ? describeMissed(stall.step, rules)
                : t(
                    "{count, plural, one {# wrong digit was} other {# wrong digits were}} in the way",
                    { count: stall.mistakes.length },
                  )}
            </b>
            <span className="muted">
              {t("Stuck for {duration}, from {time}", {
                duration: formatTime(stall.toMs - stall.fromMs),
                time: formatTime(stall.fromMs),
              })}
            </span>
            {stall === shown && stall.step && (
              <span>
                <StepText step={stall.step} grid={grid} rules={rules} />
              </span>
            )}
          </button>
          {stall === shown && stall.step?.techniqueId && (
            <LessonLink technique={stall.step.techniqueId}>{t("Learn to spot this")}</LessonLink>
          )}
        </div>
      ))}
    </section>
  );
}
