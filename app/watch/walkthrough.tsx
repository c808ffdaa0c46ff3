"use client";

import type { ReactNode } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import { toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { t } from "@/lib/words/words";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { positionAfter } from "../_board/position-after";
import { useKeys } from "../_board/use-keys";
import { usePosition, useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { ErrorPage } from "../_shell/error-page";
import { techniqueTitle } from "../_text/step-words";
import { Playback } from "../_ui/playback";
import { LessonLink } from "../_widgets/lesson-link";
import { StepBoard } from "../_widgets/step-board";
import { StepText } from "../_widgets/step-text";
import { ProgramSearches } from "./program-searches";

function Steps({
  clues: { givens, rules },
  steps,
}: {
  clues: Clues;
  steps?: readonly Explanation[];
}): ReactNode {
  const [position, seek] = usePosition("step", 0);
  const length = steps?.length ?? 0;
  const index = Math.min(length, Math.floor(position));
  const step = steps?.at(index);
  const { grid, candidates } = positionAfter(
    givens,
    steps?.slice(0, index) ?? [],
    undefined,
    rules,
  );
  useKeys(
    (gesture) =>
      gesture.type === "move" && seek(Math.max(0, Math.min(length, index + gesture.columns))),
  );
  return (
    <BoardLayout
      bar={<BoardTitle title={t("The solution")} detail={t("step by step")} />}
      board={
        <StepBoard
          label={t("The solve")}
          rules={rules}
          cells={grid.map((digit, cell) => ({ digit, given: givens[cell] !== 0 }))}
          shown={step && { step, candidates }}
        />
      }
      controls={
        <Playback
          position={position}
          length={length}
          stride={1}
          speeds={[1, 2, 5]}
          positionText={t("{count} of {total}", {
            count: Math.min(index + 1, length),
            total: length,
          })}
          onSeek={seek}
        />
      }
    >
      <section className="card stack" aria-live="polite" aria-label={t("This step")}>
        <h2>
          {step ? (
            <LessonLink technique={step.techniqueId}>{techniqueTitle(step.techniqueId)}</LessonLink>
          ) : steps ? (
            t("Solved")
          ) : (
            t("Thinking…")
          )}
        </h2>
        {step && (
          <p>
            <StepText step={step} grid={grid} rules={rules} />
          </p>
        )}
      </section>
      {step && <button onClick={() => seek(length)}>{t("Skip to the finished grid")}</button>}
    </BoardLayout>
  );
}

export function Walkthrough({ clues }: { clues: Clues }): ReactNode {
  const puzzle = toPuzzleText(clues);
  const url = useUrlState();
  const { data, error } = useApi("POST /api/explain", { puzzle });
  if (error !== undefined)
    return <ErrorPage title={t("This puzzle can’t be shown")}>{error}</ErrorPage>;
  return url.get("by") === "program" ? (
    <ProgramSearches puzzle={puzzle} />
  ) : (
    <Steps clues={clues} steps={data?.steps} />
  );
}
