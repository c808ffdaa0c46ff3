"use client";

import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import type { Explanation } from "@/lib/sudoku/explanation";
import { fromLine, type Grid } from "@/lib/sudoku/grid";
import { Board } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { cellsAfter } from "../_board/cells-after";
import { StepOverlay } from "../_board/step-overlay";
import { useKeys } from "../_board/use-keys";
import { usePosition, useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { ErrorPage } from "../_shell/error-page";
import { Choice } from "../_ui/fields";
import { Playback } from "../_ui/playback";
import { LessonLink } from "../_widgets/lesson-link";
import { ProgramSearches } from "./program-searches";

const SOLVERS = { person: "As a person would", program: "As a program would" };

function AsPerson({
  givens,
  steps,
  playhead: [position, seek],
  chooser,
}: {
  playhead: ReturnType<typeof usePosition>;
  givens: Grid;
  steps?: readonly Explanation[];
  chooser: ReactNode;
}): ReactNode {
  const length = steps?.length ?? 0;
  const index = Math.min(length, Math.floor(position));
  const step = steps?.at(index);
  useKeys(
    (gesture) =>
      gesture.type === "move" && seek(Math.max(0, Math.min(length, index + gesture.columns))),
  );
  return (
    <BoardLayout
      bar={<BoardTitle title="Watch it solved" />}
      board={
        <Board
          label="The solve"
          cells={cellsAfter(givens, givens, steps?.slice(0, index) ?? [])}
          houses={step?.houses}
          coordinates
        >
          {step && <StepOverlay step={step} />}
        </Board>
      }
      controls={
        <Playback
          position={position}
          length={length}
          stride={1}
          speeds={[1, 2, 5]}
          positionText={`${Math.min(index + 1, length)} of ${length}`}
          onSeek={seek}
        />
      }
    >
      <section className="card stack" aria-live="polite" aria-label="This step">
        <h2>
          {step ? (
            <LessonLink technique={step.techniqueId}>{capitalise(step.technique)}</LessonLink>
          ) : steps ? (
            "Solved"
          ) : (
            "Thinking…"
          )}
        </h2>
        {step && (
          <p>
            {step.reason} <b>{step.conclusion}</b>
          </p>
        )}
      </section>
      {chooser}
    </BoardLayout>
  );
}

export function Walkthrough({ puzzle }: { puzzle: string }): ReactNode {
  const url = useUrlState();
  const by = url.pick("by", SOLVERS, "person");
  // Each view keeps its own place while the other is on show.
  const [step, move] = [usePosition("step", 0), usePosition("move", 0)];
  const { data, error } = useApi("POST /api/explain", { puzzle });
  if (error !== undefined) return <ErrorPage title="This puzzle can’t be shown">{error}</ErrorPage>;
  const chooser = (
    <Choice
      label="Solved"
      hideLabel
      options={SOLVERS}
      value={by}
      onChange={(picked) => url.set({ by: picked })}
    />
  );
  return by === "person" ? (
    <AsPerson givens={fromLine(puzzle)} steps={data?.steps} playhead={step} chooser={chooser} />
  ) : (
    <ProgramSearches puzzle={puzzle} playhead={move} chooser={chooser} />
  );
}
