import { EllipsisVertical, Pause } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { formatTime } from "@/lib/basics/time";
import { modeOf } from "@/lib/room/modes";
import { boardOf, isFinal, looksSolved, stageOf, type Room } from "@/lib/room/room";
import { elapsedOf, startOf } from "@/lib/room/time/clock";
import { t } from "@/lib/words/words";
import { BoardTitle } from "../_board/board-layout";
import { useSettings } from "../_client/settings";
import type { MenuAction, RoomContext, RoomProps } from "../_play/context";
import { formatShortDay } from "../_text/dates";
import { modeName } from "../_text/mode-names";
import { Dialog } from "../_ui/dialog";
import { usePolled } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";
import { levelName } from "../_ui/levels";
import styles from "./room.module.css";

const GameMenu = lazyComponent(async () => (await import("./game-menu")).GameMenu);

const PAUSE = <Pause />;
const MORE = <EllipsisVertical />;

/** It counts down while a time limit is running out. */
export function Clock({ context: { connection, visible } }: RoomProps): ReactNode {
  const { room, me } = visible;
  const { endsAt, endedAt } = room;
  const countsDown = endsAt !== null && endedAt === null;
  // A finish that was made offline is timed by its last move.
  const hasStopped = modeOf(room).clock !== "arrival" && !countsDown && looksSolved(room, me);
  const stopsAt = hasStopped ? boardOf(room, me).movedAt : (endedAt ?? endsAt ?? Infinity);
  const time = usePolled(() => {
    const now = Math.min(connection.now(), stopsAt);
    if (!countsDown) return formatTime(elapsedOf(room, me, now));
    const left = endsAt - Math.max(now, startOf(room, me) ?? 0);
    // Rounded up, so that it shows 0:00 only when the time is up.
    return formatTime(left + 999);
  });
  return (
    <span
      className={styles.clock}
      role="timer"
      aria-label={countsDown ? t("Time left") : t("Time")}
      translate="no"
    >
      {time}
    </span>
  );
}

/** It says nothing until there is trouble. */
export function ConnectionState({ context: { state } }: RoomProps): ReactNode {
  const isConnected = state.status === "online";
  const isOnline = isConnected && !state.isLate;
  const values = { count: state.waiting };
  return (
    <span className={styles.connection} role="status" data-online={isOnline}>
      {!isOnline && state.waiting === 0 && t("Reconnecting…")}
      {!isOnline &&
        state.waiting > 0 &&
        (isConnected || state.status === "failing"
          ? t("Not saved yet: {count, plural, one {# move} other {# moves}} waiting", values)
          : t("No connection: {count, plural, one {# move} other {# moves}} waiting", values))}
    </span>
  );
}

export const stageName = (room: Room): string =>
  isFinal(room)
    ? t("The final")
    : t("Round {round} of {count}", { round: stageOf(room), count: room.options.rounds ?? 0 });

export function roomSubtitle({ visible: { room }, roomKey }: RoomContext): string {
  const isDaily = modeOf(room).puzzle === "day";
  const isUnranked = isDaily && room.startsAt !== null && !room.ranked;
  const parts = [
    levelName(room.difficulty),
    room.options.rounds === null
      ? room.round > 1 && t("round {round}", { round: room.round })
      : stageName(room),
    isUnranked && t("unranked"),
    isDaily && formatShortDay(roomKey.name),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The line above the board. `onHelp` is there while the player can play. */
export const GameBar = memo(function GameBar({
  context,
  onHelp,
}: {
  context: RoomContext;
  onHelp?: (action: MenuAction) => void;
}): ReactNode {
  const { room } = context.visible;
  const { showClock } = useSettings();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  return (
    <>
      <BoardTitle title={modeName(room.mode)} detail={roomSubtitle(context)} />
      <div className={`${styles.status} screen-only`}>
        <ConnectionState context={context} />
        {showClock && <Clock context={context} />}
        {modeOf(room).canPause && (
          <button
            className="quiet"
            aria-label={t("Pause")}
            title={t("Pause")}
            disabled={!onHelp}
            onClick={() => void context.connection.send({ type: "pause" })}
          >
            {PAUSE}
          </button>
        )}
        <button
          className="quiet"
          aria-label={t("More for this game")}
          title={t("More for this game")}
          onClick={() => setIsMenuOpen(true)}
        >
          {MORE}
        </button>
      </div>
      {isMenuOpen && (
        <Dialog title={t("This game")} onClose={() => setIsMenuOpen(false)}>
          <GameMenu context={context} onHelp={onHelp} onClose={() => setIsMenuOpen(false)} />
        </Dialog>
      )}
    </>
  );
});
