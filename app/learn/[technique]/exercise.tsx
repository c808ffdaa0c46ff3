import { type ReactNode, useState } from "react";
import { mutateApi } from "@/lib/client/identity";
import type { Practice } from "@/lib/protocol/http";
import type { ResponseOf } from "@/lib/protocol/routes";
import { type Candidate, type Cell, type Digit, fromLine } from "@/lib/sudoku/grid";
import { shapeFor } from "@/lib/sudoku/shape";
import { STREAK_TO_MASTER, type TechniqueId } from "@/lib/sudoku/technique";
import { say, t } from "@/lib/words/words";
import { BoardLayout } from "../../_board/board-layout";
import { Pad } from "../../_board/pad";
import { moveSelection } from "../../_board/selection";
import { useKeys } from "../../_board/use-keys";
import { ActionButton, useAction } from "../../_ui/button";
import { toastError } from "../../_ui/toast";
import { StepBoard } from "../../_widgets/step-board";
import { StepText } from "../../_widgets/step-text";
import styles from "../learn.module.css";
import { practiceCells } from "./cells";

type Verdict = ResponseOf<"POST /api/learn/:technique/:seed">;

interface ExerciseProps {
  readonly technique: TechniqueId;
  readonly seed: string;
  readonly practice: Practice;
  readonly bar: ReactNode;
  readonly onAnother: () => void;
  readonly children: ReactNode;
}

function Answer({
  verdict: { right, progress },
  onAnother,
  children,
}: {
  verdict: Verdict;
  onAnother: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card stack" aria-label={t("The answer")}>
      <p role="status">
        <b>{right ? t("Right!") : t("Here it is.")}</b> {children}
      </p>
      <p className="muted">
        {progress.mastered
          ? t("You have mastered this technique.")
          : t("{count} of {total} right in a row.", {
              count: progress.run,
              total: STREAK_TO_MASTER,
            })}
      </p>
      <button className="primary" onClick={onAnother}>
        {t("Another")}
      </button>
    </section>
  );
}

/** One position to find a technique in. With no cell picked, a digit lights up its marks. */
export function ExerciseCard({
  technique,
  seed,
  practice,
  bar,
  onAnother,
  children,
}: ExerciseProps): ReactNode {
  const [cell, select] = useState<Cell | null>(null);
  const [lit, light] = useState<Digit>(0);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const { run } = useAction();
  const step = verdict?.step;
  const cells = practiceCells(practice, technique);
  const selection = cell === null || step ? [] : [cell];

  const send = async (answer?: Candidate): Promise<void> =>
    setVerdict(await mutateApi("POST /api/learn/:technique/:seed", { technique, seed, answer }));
  function onDigit(digit: Digit): void {
    if (cell === null || cells[cell].digit !== 0) light(digit === lit ? 0 : digit);
    else if (!step) run(() => send({ cell, digit })).catch(toastError);
  }
  useKeys((gesture) => {
    if (gesture.type === "digit") onDigit(gesture.digit);
    else if (gesture.type === "move")
      select(moveSelection(selection, { ...gesture, extend: false }, shapeFor())[0]);
    else if (gesture.type === "deselect") select(null);
  });

  const task = practice.places
    ? t("Pick the square that this technique fills, then its digit.")
    : t("Pick a square, then a note that this technique removes from it.");
  return (
    <BoardLayout
      bar={bar}
      board={
        <StepBoard
          label={t("Practice")}
          {...{ cells, selection }}
          rules={practice.rules}
          lit={step ? 0 : lit}
          shown={step && { step, candidates: practice.candidates }}
          onCell={step ? undefined : (picked) => select(picked === cell ? null : picked)}
          onFocus={select}
        />
      }
      controls={
        verdict && step ? (
          <Answer verdict={verdict} onAnother={onAnother}>
            <StepText step={step} grid={fromLine(practice.grid)} rules={practice.rules} />
          </Answer>
        ) : (
          <Pad armed={lit} onPress={(value) => onDigit(Number(value))} />
        )
      }
    >
      {!step && (
        <>
          <p className={`notice ${styles.task}`} role="status" data-beside-board>
            {verdict ? (
              <>
                <b>{t("Not that one.")} </b>
                {verdict.phrase && say(verdict.phrase)}
              </>
            ) : (
              task
            )}
          </p>
          <ActionButton action={() => send()}>{t("Show me")}</ActionButton>
          <p className="muted">{t("With no square picked, a digit lights up everywhere.")}</p>
        </>
      )}
      {children}
    </BoardLayout>
  );
}
