import { memo, type ReactNode, useDeferredValue, useEffect } from "react";
import { rulesOf } from "@/lib/room/modes";
import { isDone, isRunning, memberOf } from "@/lib/room/room";
import { Veil } from "../_board/board";
import { Play } from "../_play/play";
import { rememberGame } from "../_site/last-game";
import { useIsHidden } from "../_ui/hooks";
import type { InRoom, RoomContext } from "./context";
import { Finish } from "./finish";
import { Lobby } from "./lobby";
import { PANELS } from "./panels";
import { RankedOffline } from "./ranked-offline";
import { RoomReview, useReviewedRound } from "./room-review";
import { SpectatorPanel } from "./spectator";
import { Countdown, Paused } from "./veils";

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
function veilOf(context: RoomContext, isHidden: boolean): ReactNode {
  const { room } = context.visible;
  const { Intro } = PANELS[room.mode];
  // The clock stops for a tab in the background, so its picture among the tabs must show no board.
  const isPaused =
    room.stopwatch.pausedAt !== null || (isHidden && rulesOf(room).canPause && isRunning(room));
  if (isPaused) return <Paused context={context} />;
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
  const { roomKey, visible, state } = context;
  const { room } = visible;
  const isFinished = room.endedAt !== null;
  // A move is painted first, and all that stands beside the board after it.
  const unhurried = useDeferredValue(context);
  const isHidden = useIsHidden();
  const reviewed = useReviewedRound(context);
  useEffect(() => rememberGame(roomKey, isFinished), [roomKey, isFinished]);

  if (reviewed !== null) return <RoomReview context={context} round={reviewed} />;
  if (rulesOf(room).start === "lobby" && room.startsAt === null) return <Lobby context={context} />;
  return (
    <Play context={context} veil={veilOf(context, isHidden)} panel={panelOf(context)}>
      {room.ranked && !isFinished && state.status !== "online" && <RankedOffline />}
      <Beside context={unhurried} />
    </Play>
  );
}
