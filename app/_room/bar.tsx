import { EllipsisVertical, Pause } from "lucide-react";
import { type ReactNode, useState } from "react";
import { elapsedOf, formatTime } from "@/lib/room/clock";
import type { HelpCommand } from "@/lib/room/commands";
import { capitalised, counted } from "@/lib/sudoku/prose";
import { StageTitle } from "../_board/stage";
import { useSettings } from "../_site/settings";
import { usePolled } from "../_ui/hooks";
import { GameMenu } from "./game-menu";
import styles from "./room.module.css";
import { MODE_NAMES, type Table } from "./table";

const PAUSE = <Pause />;
const MORE = <EllipsisVertical />;

function Clock({ table: { connection, sight } }: { table: Table }): ReactNode {
  const time = usePolled(() => formatTime(elapsedOf(sight.room, sight.me, connection.now())));
  return (
    <span className={styles.clock} role="timer" aria-label="Time">
      {time}
    </span>
  );
}

export function ConnectionState({ table: { state } }: { table: Table }): ReactNode {
  const isOnline = state.status === "online";
  return (
    <span className={styles.connection} role="status" data-online={isOnline}>
      {isOnline && <span className={styles.wide}>Online</span>}
      {!isOnline && state.waiting === 0 && "Reconnecting…"}
      {!isOnline && state.waiting > 0 && (
        <span>
          <span className={styles.wider}>Reconnecting: </span>
          {counted(state.waiting, "move")} waiting
        </span>
      )}
    </span>
  );
}

export function detailOf({ sight: { room }, roomKey }: Table): string {
  const isUnranked = room.mode === "daily" && room.startsAt !== null && !room.ranked;
  const parts = [
    capitalised(room.difficulty),
    room.round > 1 && `round ${room.round}`,
    isUnranked && "unranked",
    room.mode === "daily" && roomKey.name,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The line above the board. `onHelp` is there while the player can play. */
export function Bar({
  table,
  onHelp,
}: {
  table: Table;
  onHelp?: (type: HelpCommand["type"]) => void;
}): ReactNode {
  const { room } = table.sight;
  const { showClock } = useSettings();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  return (
    <>
      <StageTitle title={MODE_NAMES[room.mode]} detail={detailOf(table)} />
      <div className={`${styles.status} screen-only`}>
        <ConnectionState table={table} />
        {showClock && <Clock table={table} />}
        {room.mode === "solo" && (
          <button
            className="quiet"
            aria-label="Pause"
            title="Pause"
            disabled={!onHelp}
            onClick={() => void table.connection.send({ type: "pause" })}
          >
            {PAUSE}
          </button>
        )}
        <button
          className="quiet"
          aria-label="More for this game"
          title="More for this game"
          onClick={() => setIsMenuOpen(true)}
        >
          {MORE}
        </button>
      </div>
      {isMenuOpen && (
        <GameMenu table={table} onHelp={onHelp} onClose={() => setIsMenuOpen(false)} />
      )}
    </>
  );
}
