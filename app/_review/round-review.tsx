"use client";

import { type ReactNode, useMemo } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Review } from "@/lib/protocol/http";
import { LIMITS } from "@/lib/room/limits";
import { ghostAt, gridAt } from "@/lib/room/view/replay";
import { candidatesOf } from "@/lib/sudoku/candidates";
import { fromLine, type Grid } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { BoardCover } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { Silhouette } from "../_board/silhouette";
import { usePosition, useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { usePlayer } from "../_client/use-player";
import { ErrorPage } from "../_shell/error-page";
import { withUniqueNames } from "../_text/unique-names";
import { Select } from "../_ui/fields";
import { levelName } from "../_ui/levels";
import { colourOf, GHOST_SEAT, Name } from "../_ui/name";
import { Playback } from "../_ui/playback";
import { rich } from "../_ui/rich";
import { StepBoard } from "../_widgets/step-board";
import { boardOfPlayer, cellsAt, entrantsOf } from "./boards";
import { ProgressChart } from "./progress-chart";
import styles from "./review.module.css";
import { SideBySide } from "./side-by-side";
import { Stalls } from "./stalls";

const ALL = "all";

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
        {rich("{name}: {count, plural, one {# square} other {# squares}} filled", {
          name: <Name name={ghost.name} avatar={ghost.avatar} seat={GHOST_SEAT} />,
          count: filled.length,
        })}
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
  const board =
    review.boards.find(({ owner }) => owner === picked) ??
    boardOfPlayer(
      review,
      review.players.find(({ id }) => id === me),
    );
  const fitsAll = review.boards.length > 1 && review.boards.length <= LIMITS.finalists;
  const showsAll = fitsAll && (picked === ALL || (picked === null && review.final === true));
  const stall =
    board.stalls.find(({ fromMs }) => fromMs === ms && fromMs === url.count("stall")) ?? null;
  const names = Object.fromEntries(
    entrantsOf(review).map((each) => [boardOfPlayer(review, each).owner, each.name]),
  );

  const givens = fromLine(board.givens ?? review.givens);
  const grid = gridAt(givens, board.strokes, ms);
  const cells = cellsAt(review, board, ms).map((content, cell) => ({
    ...content,
    flag: stall?.mistakes.includes(cell) ? ("mistake" as const) : undefined,
  }));

  return (
    <BoardLayout
      bar={
        <>
          <BoardTitle
            title={t("Replay")}
            detail={[
              levelName(review.difficulty),
              review.final
                ? t("The final")
                : review.round > 1 && t("round {round}", { round: review.round }),
            ]
              .filter(Boolean)
              .join(" · ")}
          />
          {back}
        </>
      }
      board={
        showsAll ? (
          <SideBySide review={review} ms={ms} />
        ) : (
          <StepBoard
            label={t("Replay")}
            cells={cells}
            rules={review.rules}
            shown={
              stall?.step
                ? { step: stall.step, candidates: candidatesOf(grid, review.rules) }
                : undefined
            }
          />
        )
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
          label={t("Whose board")}
          options={fitsAll ? { [ALL]: t("Side by side"), ...names } : names}
          value={showsAll ? ALL : board.owner}
          onChange={(owner) => url.set({ board: owner, stall: null })}
        />
      )}
      <ProgressChart review={review} ms={ms} />
      {!showsAll && (
        <Stalls
          rules={review.rules}
          stalls={board.stalls}
          shown={stall}
          grid={grid}
          onShow={({ fromMs }) => {
            seek(fromMs);
            url.set({ stall: String(fromMs) });
            // On a phone the list is below the board, where the stall is drawn.
            document.querySelector("[role=grid]")?.scrollIntoView({ block: "nearest" });
          }}
        />
      )}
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
    return <BoardLayout bar={<BoardTitle title={t("Replay")} />} board={<BoardCover />} />;
  return (
    <ErrorPage title={t("Nothing to replay")} action={back}>
      {error ?? t("Nobody made a move in that round.")}
    </ErrorPage>
  );
}
