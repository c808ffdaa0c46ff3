import { useSearchParams } from "next/navigation";
import { memo, type ReactNode, useEffect } from "react";
import { pathOf } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { gridFor, isDone, isRunning, memberOf } from "@/lib/room/room";
import { countFilled } from "@/lib/sudoku/grid";
import { Veil } from "../_board/board";
import { Stage, StageTitle } from "../_board/stage";
import type { InRoom, RoomContext } from "../_play/context";
import { Play } from "../_play/play";
import { rememberGame } from "../_site/last-game";
import { useAfterPaint } from "../_ui/after-paint";
import { useIsHidden, usePolled } from "../_ui/hooks";
import { lazily } from "../_ui/lazily";
import { dropQuestion } from "../_ui/question";
import { Bar } from "./bar";
import { PANELS } from "./panels";
import { RankedOffline } from "./ranked-offline";
import { useReviewedRound } from "./use-reviewed-round";
import { Countdown, Paused } from "./veils";

const Finish = lazily(async () => (await import("./finish")).Finish);
const RoomReview = lazily(
  async () => (await import("./room-review")).RoomReview,
  <Stage bar={<StageTitle title="Review" />} board={<Veil />} />,
);
const SpectatorPanel = lazily(async () => (await import("./race/spectator")).SpectatorPanel);

/** With no more cells to go than this, the finish card is about to be wanted. */
const NEARLY_DONE = 10;

function isOverFor({ visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  return room.endedAt !== null || (member?.role === "player" && isDone(member));
}

const Beside = memo(function Beside({ context }: InRoom): ReactNode {
  const { Rivals, Side } = PANELS[context.visible.room.mode];
  return (
    <>
      {Rivals && !isOverFor(context) && <Rivals context={context} />}
      {Side && <Side context={context} />}
    </>
  );
});

/** What stands in the board's place, if anything does. */
function veilOf(context: RoomContext, isHidden: boolean, isTimeUp: boolean): ReactNode {
  const { room } = context.visible;
  const { Intro } = PANELS[room.mode];
  // The clock stops for a tab in the background, so its picture among the tabs must show no board.
  const isPaused =
    room.stopwatch.pausedAt !== null || (isHidden && rulesOf(room).canPause && isRunning(room));
  if (isPaused) return <Paused context={context} />;
  if (isTimeUp)
    return (
      <Veil>
        <h2>Time’s up</h2>
      </Veil>
    );
  if (room.givens !== null) return null;
  return (
    <Veil>
      {Intro && room.startsAt === null ? (
        <Intro context={context} />
      ) : (
        <Countdown context={context} />
      )}
    </Veil>
  );
}

function panelOf(context: RoomContext): ReactNode {
  const { room, me } = context.visible;
  const { Result } = PANELS[room.mode];
  if (!isOverFor(context))
    return memberOf(room, me)?.role === "spectator" ? <SpectatorPanel context={context} /> : null;
  return (
    <Finish context={context}>
      <Result context={context} />
    </Finish>
  );
}

/** Picks what a room shows, by its mode and phase. */
export function Game({ context }: InRoom): ReactNode {
  const { connection, roomKey, visible, state } = context;
  const { room, me } = visible;
  const isFinished = room.endedAt !== null;
  // A move is painted first, and all that stands beside the board after it.
  const unhurried = useAfterPaint(context);
  const isHidden = useIsHidden();
  const reviewed = useReviewedRound(context);
  useEffect(() => rememberGame(roomKey, isFinished), [roomKey, isFinished]);

  // The address names the round whose board was asked for, so the next round's podium shows again.
  const boardAskedFor = useSearchParams().get("board");
  const setQuery = (query: string): void => history.replaceState(null, "", pathOf(roomKey) + query);
  const isTimeUp = usePolled(() => !isFinished && connection.now() >= (room.endsAt ?? Infinity));

  const { Lobby, Overview, Result } = PANELS[room.mode];
  const isNearlyDone = countFilled(gridFor(room, me)) >= 81 - NEARLY_DONE;
  useEffect(() => {
    if (isNearlyDone) for (const panel of [Finish, Result, Overview]) panel?.preload();
  }, [isNearlyDone, Result, Overview]);
  // A new round or a countdown must be seen, wherever the page was scrolled to and whatever was being asked.
  useEffect(() => {
    scrollTo(0, 0);
    dropQuestion();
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
      bar={(onHelp) => <Bar context={unhurried} onHelp={onHelp} />}
      veil={
        showsOverview ? (
          <Overview context={context} onShowBoard={() => setQuery(`?board=${room.round}`)} />
        ) : (
          veilOf(context, isHidden, isTimeUp)
        )
      }
      panel={isGoingOn ? null : panelOf(context)}
    >
      {wantsBoard && <button onClick={() => setQuery("")}>Back to the podium</button>}
      {isTimedByArrival && !isOverFor(context) && state.status !== "online" && <RankedOffline />}
      <Beside context={unhurried} />
    </Play>
  );
}
