import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { elapsedOf } from "@/lib/room/clock";
import { ghostAt } from "@/lib/room/replay";
import { countFilled } from "@/lib/sudoku/grid";
import type { RoomContext } from "../_play/context";
import { usePolled } from "../_ui/hooks";
import { GHOST_SEAT } from "../_ui/name";
import { Rival } from "./rivals";
import styles from "./room.module.css";

export function GhostRival({
  context: { connection, visible },
}: {
  context: RoomContext;
}): ReactNode {
  const { room, me } = visible;
  const ms = usePolled(() => 250 * Math.floor(elapsedOf(room, me, connection.now()) / 250));
  if (!room.ghost || !room.givens) return null;
  const filled = ghostAt(room.ghost, ms);
  const progress =
    ms >= room.ghost.timeMs
      ? formatTime(room.ghost.timeMs)
      : `${filled.length} of ${81 - countFilled(room.givens)}`;
  return (
    <ul className={styles.rivals} aria-label="Rivals">
      <Rival room={room} name="The ghost" seat={GHOST_SEAT} filled={filled} progress={progress} />
    </ul>
  );
}
