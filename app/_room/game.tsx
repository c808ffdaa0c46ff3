import { kindOf, PLAIN_KINDS } from "@/lib/sudoku/difficulty";
import { VariantLines } from "../_board/board";
import { loadPart } from "#catalogue";
import { memo, type ReactNode, useEffect } from "react";
import { modeOf } from "@/lib/room/modes";
import { gridFor, isDone, isRunning, memberOf } from "@/lib/room/room";
import { countEmpty } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { BoardCover } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { cue } from "../_client/sounds";
import { useUrlState } from "../_client/url-state";
import type { RoomContext, RoomProps } from "../_play/context";
import { Play } from "../_play/play";
import { useAfterPaint } from "../_ui/after-paint";
import { Confetti } from "../_ui/confetti";
import { cancelConfirmation } from "../_ui/confirm";
import { useIsHidden, useMoment, useOnChange, usePolled } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";
import { Countdown, Paused } from "./covers";
import { RankedOffline } from "./daily/ranked-offline";
import { GameBar } from "./game-bar";
import { panelsOf } from "./panels";
import { isFinishPending, PendingFinish } from "./pending-finish";
import { useReviewedRound } from "./review/use-reviewed-round";

const LoadingReview = (): ReactNode => (
  <BoardLayout bar={<BoardTitle title={t("Replay")} />} board={<BoardCover />} />
);
const CreditLine = lazyComponent(async () => (await import("../_widgets/credit-line")).CreditLine);
const RoomReview = lazyComponent(
  async () => {
    const words = loadPart("steps");
    const { RoomReview: Loaded } = await import("./review/room-review");
    await words;
    return Loaded;
  },
  <LoadingReview />,
);

const SpectatorPanel = lazyComponent(async () => (await import("./race/spectator")).SpectatorPanel);

/** With no more cells to go than this, the result is about to be wanted. */
const NEARLY_DONE = 10;
const CONFETTI_MS = 3200;

function isOverFor({ visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  return room.endedAt !== null || (member?.role === "player" && isDone(member));
}

const Beside = memo(function Beside({ context }: RoomProps): ReactNode {
  const { Rivals, Side } = panelsOf(context);
  return (
    <>
      {Rivals && !isOverFor(context) && <Rivals context={context} />}
      {Side && <Side context={context} />}
    </>
  );
});

/** What is shown in place of the board, if anything. */
function coverOf(context: RoomContext, isHidden: boolean, isTimeUp: boolean): ReactNode {
  const { room } = context.visible;
  const { Intro } = panelsOf(context);
  // The clock stops in a background tab, so the tab's thumbnail must not show the board.
  const isPaused =
    room.stopwatch.pausedAt !== null || (isHidden && modeOf(room).canPause && isRunning(room));
  if (isPaused) return <Paused context={context} />;
  if (isTimeUp)
    return (
      <BoardCover>
        <h2>{t("Time’s up")}</h2>
      </BoardCover>
    );
  if (room.givens !== null) return null;
  if (!Intro || room.startsAt !== null) return <Countdown context={context} />;
  return (
    <BoardCover>
      <Intro context={context} />
    </BoardCover>
  );
}

/** What is shown in place of the pad. Null keeps the pad, and false leaves the place empty. */
function panelOf(context: RoomContext, wantsBoard: boolean): ReactNode {
  const { room, me } = context.visible;
  const { Result } = panelsOf(context);
  const member = memberOf(room, me);
  if (isFinishPending(context)) return <PendingFinish context={context} />;
  if (!isOverFor(context))
    return member?.role === "spectator" ? <SpectatorPanel context={context} /> : null;
  if (!modeOf(room).hasPlaces) return <Result context={context} />;
  const isGoingOn = wantsBoard && member !== undefined && member.tally !== null && !isDone(member);
  return isGoingOn ? null : false;
}

export function Game({ context }: RoomProps): ReactNode {
  const { connection, visible, state } = context;
  const { room, me } = visible;
  const member = memberOf(room, me);
  const isPending = isFinishPending(context);
  const isOver = isOverFor(context);
  // A move is painted first, and all that stands beside the board after it.
  const deferred = useAfterPaint(context);
  const isHidden = useIsHidden();
  const reviewed = useReviewedRound(context);
  const isTimeUp = usePolled(
    () => room.endedAt === null && connection.now() >= (room.endsAt ?? Infinity),
  );

  // A race's result takes the board's place. The URL names the round, so that the next one's shows again.
  const url = useUrlState();
  const { clock, hasPlaces } = modeOf(room);
  const wantsBoard = isOver && hasPlaces && url.count("board") === room.round;

  const isSolved = isPending || Boolean(member?.finish);
  const [isCelebrating, celebrate] = useMoment<true>(CONFETTI_MS);
  useOnChange(isSolved, () => {
    if (!isSolved) return;
    celebrate(true);
    cue("solve");
    scrollTo(0, 0);
    if (wantsBoard) url.set({ board: null });
  });

  const { Lobby, Overview, Result } = panelsOf(context);
  const isNearlyDone = countEmpty(gridFor(room, me)) <= NEARLY_DONE;
  useEffect(() => {
    if (isNearlyDone) Result.preload();
  }, [isNearlyDone, Result]);
  // A race must not begin before its cages can be drawn.
  const isPlain = PLAIN_KINDS.includes(kindOf(room.difficulty));
  useEffect(() => {
    if (!isPlain) VariantLines.preload();
  }, [isPlain]);
  // A new round or a countdown must be seen, so scroll to the top and close any confirmation.
  useEffect(() => {
    scrollTo(0, 0);
    cancelConfirmation();
  }, [room.startsAt]);

  if (reviewed !== null) return <RoomReview context={context} round={reviewed} />;
  if (Lobby && room.startsAt === null) return <Lobby context={context} />;

  function cover(): ReactNode {
    if (isOver && hasPlaces && !wantsBoard) return <Result context={context} />;
    const isWatching = !isOver && member?.role === "spectator" && room.givens !== null;
    if (Overview && isWatching) return <Overview context={context} />;
    return coverOf(context, isHidden, isTimeUp);
  }
  const isTimedByArrival = clock === "arrival" && (room.ranked || hasPlaces);
  return (
    <>
      <Play
        context={context}
        bar={(onHelp) => <GameBar context={deferred} onHelp={onHelp} />}
        cover={cover()}
        isSolved={isSolved}
        panel={panelOf(context, wantsBoard)}
      >
        {wantsBoard && (
          <button onClick={() => url.set({ board: null })}>{t("Back to the podium")}</button>
        )}
        {isTimedByArrival && !isOver && !isPending && state.status !== "online" && (
          <RankedOffline />
        )}
        {room.credit && <CreditLine credit={room.credit} />}
        <Beside context={deferred} />
      </Play>
      {isCelebrating && <Confetti />}
    </>
  );
}
