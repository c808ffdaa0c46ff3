import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Seat } from "@/lib/room/board";
import { givensOf, type Member, playersOf, type Room } from "@/lib/room/room";
import { filledBy, labelOf } from "@/lib/room/visible-room";
import { type Cell, countFilled } from "@/lib/sudoku/grid";
import { Silhouette } from "../_board/silhouette";
import type { InRoom } from "../_play/context";
import { colourOf, Name } from "../_ui/name";
import styles from "./room.module.css";

export function progressOf(room: Room, { finish, gaveUp }: Member, filled: number): string {
  if (finish) return formatTime(finish.timeMs);
  if (gaveUp) return "gave up";
  return room.givens ? `${filled} of ${81 - countFilled(room.givens)}` : "waiting";
}

export function Rival({
  room,
  name,
  seat,
  filled,
  progress,
}: {
  room: Room;
  name: string;
  seat: Seat;
  filled: readonly Cell[];
  progress: string;
}): ReactNode {
  return (
    <li data-seat={colourOf(seat)}>
      <Silhouette givens={givensOf(room)} filled={filled} />
      <Name name={name} seat={seat} />
      <span className="muted">{progress}</span>
    </li>
  );
}

export function Rivals({ context: { visible } }: InRoom): ReactNode {
  const { room, me } = visible;
  const rivals = playersOf(room).filter(({ id }) => id !== me);
  if (rivals.length === 0) return null;
  return (
    <ul className={styles.rivals} aria-label="Rivals">
      {rivals.map((rival) => {
        const filled = filledBy(visible, rival.id);
        return (
          <Rival
            key={rival.id}
            room={room}
            name={labelOf(visible, rival.id)}
            seat={rival.seat}
            filled={filled}
            progress={progressOf(room, rival, filled.length)}
          />
        );
      })}
    </ul>
  );
}
