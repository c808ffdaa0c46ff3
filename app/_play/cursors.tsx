import type { CSSProperties, ReactNode } from "react";
import type { RoomConnection } from "@/lib/client/room-connection";
import type { Attendee } from "@/lib/protocol/socket";
import { presenceOf } from "@/lib/room/members/presence";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import type { Cell } from "@/lib/sudoku/grid";
import { translateTo, useShape } from "../_board/shape-context";
import { useMoment } from "../_ui/hooks";
import { colourOf } from "../_ui/name";
import styles from "./play.module.css";
import { useNotifications } from "./use-notifications";

const PING_MS = 2500;

export function Cursors({
  connection,
  visible,
  cursors,
}: {
  connection: RoomConnection;
  visible: VisibleRoom;
  cursors: readonly Attendee[];
}): ReactNode {
  const { room, me } = visible;
  const shape = useShape();
  const styleAt = (cell: Cell): CSSProperties => ({ translate: translateTo(cell, shape) });
  const [ping, setPing] = useMoment<{ player: PlayerId; cell: Cell; at: number }>(PING_MS);
  useNotifications(connection, (notification) => {
    if (notification.type === "point") setPing({ ...notification, at: performance.now() });
  });

  return (
    <div className={`${styles.cursors} screen-only`} aria-hidden>
      {cursors.map(({ player, cell }) => {
        const member = memberOf(room, player);
        if (!member || cell === null || player === me) return null;
        if (presenceOf(member, connection.now()) !== "here") return null;
        return (
          <div
            key={player}
            className={styles.cursor}
            data-seat={colourOf(member.seat)}
            data-right={shape.columnOf(cell) >= (2 / 3) * shape.size || undefined}
            style={styleAt(cell)}
          >
            <bdi>{labelOf(visible, player)}</bdi>
          </div>
        );
      })}
      {ping && (
        <div
          key={ping.at}
          className={styles.ping}
          data-ping={ping.cell}
          data-seat={colourOf(memberOf(room, ping.player)?.seat ?? 1)}
          style={styleAt(ping.cell)}
        />
      )}
    </div>
  );
}
