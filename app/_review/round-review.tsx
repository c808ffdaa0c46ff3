"use client";

import { type ReactNode, useMemo } from "react";
import { capitalise, pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import type { Review } from "@/lib/protocol/http";
import { entriesAt, ghostAt, gridAt, layersAt, type ReviewedStall } from "@/lib/room/view/replay";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { fromLine, type Grid } from "@/lib/sudoku/grid";
import { Board, BoardCover } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { cellsAfter } from "../_board/cells-after";
import { Silhouette } from "../_board/silhouette";
import { StepOverlay } from "../_board/step-overlay";
import { usePosition, useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { usePlayer } from "../_client/use-player";
import { ErrorPage } from "../_shell/error-page";
import { withUniqueNames } from "../_text/unique-names";
import { Select } from "../_ui/fields";
import { colourOf, GHOST_SEAT, Name } from "../_ui/name";
import { Playback } from "../_ui/playback";
import { LessonLink } from "../_widgets/lesson-link";
import { ProgressChart } from "./progress-chart";
import styles from "./review.module.css";

function Stalls({
  stalls,
  shown,
  onShow,
}: {
  stalls: readonly ReviewedStall[];
  shown: ReviewedStall | null;
  onShow: (stall: ReviewedStall) => void;
}): ReactNode {
  return (
    <section className="stack">
      <h2 className="eyebrow">Longest stalls</h2>
      {stalls.length === 0 && <p className="muted">No digit was placed.</p>}
      {stalls.map((stall) => (
        <div key={stall.fromMs} className={styles.withLesson}>
          <button
            className={styles.stall}
            aria-pressed={stall === shown}
            onClick={() => onShow(stall)}
          >
            <b>
              {formatTime(stall.toMs - stall.fromMs)} without a digit, from{" "}
              {formatTime(stall.fromMs)}
            </b>
            <span className="muted">
              {stall.step
                ? `Open: ${stall.step.technique}`
                : `${pluralise(stall.mistakes.length, "mistake")} in the way`}
            </span>
            {stall === shown && stall.step && (
              <span>
                {stall.step.reason} {stall.step.conclusion}
              </span>
            )}
          </button>
          {stall.step?.techniqueId && (
            <LessonLink technique={stall.step.techniqueId}>
              Learn: {stall.step.technique}
            </LessonLink>
          )}
        </div>
      ))}
    </section>
  );
}

function GhostAt({
  ghost,
  givens,
  ms,
}: {
  ghost: NonNullable<Review["ghost"]>;
  givens: Grid;
  ms: number;
}): ReactNode {
  const filled = ghostAt(ghost, ms);
  return (
    <div className={styles.ghost} data-seat={colourOf(GHOST_SEAT)}>
      <Silhouette givens={givens} filled={filled} />
      <p>
        The ghost of <Name name={ghost.name} avatar={ghost.avatar} seat={GHOST_SEAT} />:{" "}
        {pluralise(filled.length, "cell")} filled
      </p>
    </div>
  );
}

function RoundReview({ review, back }: { review: Review; back: ReactNode }): ReactNode {
  const me = usePlayer()?.id;
  const url = useUrlState();
  const picked = url.get("board");
  const [position, seek] = usePosition("at", review.durationMs);
  const ms = Math.min(position, review.durationMs);
  const board = review.boards.find(({ owner }) => owner === (picked ?? me)) ?? review.boards[0];
  const stall =
    board.stalls.find(({ fromMs }) => fromMs === ms && fromMs === url.count("stall")) ?? null;
  const names = Object.fromEntries(review.players.map(({ id, name }) => [id, name]));

  const givens = fromLine(board.givens ?? review.givens);
  const grid = gridAt(givens, board.strokes, ms);
  const standing = entriesAt(board.strokes, ms);
  const conflicts = conflictsOf(grid);
  const layers = layersAt(board.notes, ms);
  const cells = cellsAfter(givens, grid, []).map((content, cell) => ({
    ...content,
    corner: stall?.step ? content.corner : layers.corner[cell],
    ...(!stall?.step && {
      centre: layers.centre[cell],
      colours: layers.colour[cell],
      tints: layers.tint[cell],
    }),
    seat: standing.get(cell)?.seat,
    author: review.players.find(({ seat }) => seat === standing.get(cell)?.seat)?.name,
    conflict: conflicts.includes(cell),
    flag: stall?.mistakes.includes(cell) ? "mistake" : undefined,
  }));

  return (
    <BoardLayout
      bar={
        <>
          <BoardTitle
            title="Review"
            detail={`${capitalise(review.difficulty)} · round ${review.round}`}
          />
          {back}
        </>
      }
      board={
        <Board
          label="Replay"
          cells={cells}
          houses={stall?.step?.houses}
          coordinates={Boolean(stall?.step)}
        >
          {stall?.step && <StepOverlay step={stall.step} />}
        </Board>
      }
      controls={
        <Playback
          position={ms}
          length={review.durationMs}
          stride={1000}
          speeds={[1, 10, 30, 100]}
          positionText={formatTime(ms)}
          onSeek={seek}
        />
      }
    >
      {review.ghost && <GhostAt ghost={review.ghost} givens={givens} ms={ms} />}
      {review.boards.length > 1 && (
        <Select
          label="Whose board"
          options={names}
          value={board.owner}
          onChange={(owner) => url.set({ board: owner, stall: null })}
        />
      )}
      <ProgressChart review={review} ms={ms} />
      <Stalls
        stalls={board.stalls}
        shown={stall}
        onShow={({ fromMs }) => {
          seek(fromMs);
          url.set({ stall: String(fromMs) });
          // On a phone the list is below the board, where the stall is drawn.
          document.querySelector("[role=grid]")?.scrollIntoView({ block: "nearest" });
        }}
      />
    </BoardLayout>
  );
}

/** `back` is the link to the round's room. */
export function ReviewLoader({
  room,
  round,
  as,
  back,
}: {
  room: string;
  round: string;
  as?: string;
  back: ReactNode;
}): ReactNode {
  const { data, error } = useApi("GET /api/review", { room, round, as });
  const review = useMemo(() => data && { ...data, players: withUniqueNames(data.players) }, [data]);
  if (review?.boards.length) return <RoundReview review={review} back={back} />;
  if (!review && error === undefined)
    return <BoardLayout bar={<BoardTitle title="Review" />} board={<BoardCover />} />;
  return (
    <ErrorPage title="Nothing to review" action={back}>
      {error ?? "Nobody made a move in that round."}
    </ErrorPage>
  );
}
