import { useSearchParams } from "next/navigation";
import { memo, type ReactNode, useEffect } from "react";
import { pathOf } from "@/lib/links/key";
import { rulesOf } from "@/lib/room/modes";
import { gridFor, isDone, isRunning, memberOf } from "@/lib/room/room";
import { countFilled } from "@/lib/sudoku/grid";
import { BoardCover } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import type { RoomContext, RoomProps } from "../_play/context";
import { Play } from "../_play/play";
import { useAfterPaint } from "../_ui/after-paint";
import { cancelConfirmation } from "../_ui/confirm";
import { useIsHidden, usePolled } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";
import { Countdown, Paused } from "./covers";
import { RankedOffline } from "./daily/ranked-offline";
import { GameBar } from "./game-bar";
import { PANELS } from "./panels";
import { isFinishPending, PendingFinish } from "./pending-finish";
import { useReviewedRound } from "./review/use-reviewed-round";

const Finish = lazyComponent(async () => (await import("./finish")).FinishCard);
const RoomReview = lazyComponent(
  async () => (await import("./review/room-review")).RoomReview,
  <BoardLayout bar={<BoardTitle title="Review" />} board={<BoardCover />} />,
);
const SpectatorPanel = lazyComponent(async () => (await import("./race/spectator")).SpectatorPanel);

/** With no more cells to go than this, the finish card is about to be wanted. */
const NEARLY_DONE = 10;

function isOverFor({ visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  return room.endedAt !== null || (member?.role === "player" && isDone(member));
}

const Beside = memo(function Beside({ context }: RoomProps): ReactNode {
  const { Rivals, Side } = PANELS[context.visible.room.mode];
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
  const { Intro } = PANELS[room.mode];
  // The clock stops in a background tab, so the tab's thumbnail must not show the board.
  const isPaused =
    room.stopwatch.pausedAt !== null || (isHidden && rulesOf(room).canPause && isRunning(room));
  if (isPaused) return <Paused context={context} />;
  if (isTimeUp)
    return (
      <BoardCover>
        <h2>Time’s up</h2>
      </BoardCover>
    );
  if (room.givens !== null) return null;
  return (
    <BoardCover>
      {Intro && room.startsAt === null ? (
        <Intro context={context} />
      ) : (
        <Countdown context={context} />
      )}
    </BoardCover>
  );
}

function panelOf(context: RoomContext): ReactNode {
  const { room, me } = context.visible;
  const { Result } = PANELS[room.mode];
  if (isFinishPending(context)) return <PendingFinish context={context} />;
  if (!isOverFor(context))
    return memberOf(room, me)?.role === "spectator" ? <SpectatorPanel context={context} /> : null;
  return (
    <Finish context={context}>
      <Result context={context} />
    </Finish>
  );
}

export function Game({ context }: RoomProps): ReactNode {
  const { connection, roomKey, visible, state } = context;
  const { room, me } = visible;
  const isFinished = room.endedAt !== null;
  const isPending = isFinishPending(context);
  // A move is painted first, and all that stands beside the board after it.
  const deferred = useAfterPaint(context);
  const isHidden = useIsHidden();
  const reviewed = useReviewedRound(context);

  // The URL names the round, so that the next round's podium shows again.
  const boardAskedFor = useSearchParams().get("board");
  const setQuery = (query: string): void => history.replaceState(null, "", pathOf(roomKey) + query);
  const isTimeUp = usePolled(() => !isFinished && connection.now() >= (room.endsAt ?? Infinity));

  const { Lobby, Overview, Result } = PANELS[room.mode];
  const isNearlyDone = countFilled(gridFor(room, me)) >= 81 - NEARLY_DONE;
  useEffect(() => {
    if (isNearlyDone) for (const panel of [Finish, Result, Overview]) panel?.preload();
  }, [isNearlyDone, Result, Overview]);
  // A new round or a countdown must be seen, so scroll to the top and close any confirmation.
  useEffect(() => {
    scrollTo(0, 0);
    cancelConfirmation();
  }, [room.startsAt]);

  if (reviewed !== null) return <RoomReview context={context} round={reviewed} />;
  if (Lobby && room.startsAt === null) return <Lobby context={context} />;

  const member = memberOf(room, me);
  const { clock, hasPlaces } = rulesOf(room);
  const isTimedByArrival = clock === "arrival" && (room.ranked || hasPlaces);
  const isOnlooker = isOverFor(context) || (member?.role === "spectator" && room.givens !== null);
  const wantsBoard = isOnlooker && boardAskedFor === String(room.round);
  const showsOverview = Overview && isOnlooker && !wantsBoard;
  const isGoingOn = wantsBoard && member !== undefined && member.tally !== null && !isDone(member);
  return (
    <Play
      context={context}
      bar={(onHelp) => <GameBar context={deferred} onHelp={onHelp} />}
      cover={
        showsOverview ? (
          <Overview context={context} onShowBoard={() => setQuery(`?board=${room.round}`)} />
        ) : (
          coverOf(context, isHidden, isTimeUp)
        )
      }
      isSolved={isPending || Boolean(member?.finish)}
      panel={isGoingOn && !isPending ? null : panelOf(context)}
    >
      {wantsBoard && <button onClick={() => setQuery("")}>Back to the podium</button>}
      {isTimedByArrival && !isOverFor(context) && !isPending && state.status !== "online" && (
        <RankedOffline />
      )}
      <Beside context={deferred} />
    </Play>
  );
}
