import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { elapsedOf } from "@/lib/room/time/clock";
import { ghostAt } from "@/lib/room/view/replay";
import { countEmpty } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { Silhouette } from "../../_board/silhouette";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { usePolled } from "../../_ui/hooks";
import { colourOf, GHOST_SEAT, Name } from "../../_ui/name";
import styles from "../room.module.css";

export function GhostRival({ context: { connection, roomKey, visible } }: RoomProps): ReactNode {
  const { room, me } = visible;
  const ms = usePolled(() => 250 * Math.floor(elapsedOf(room, me, connection.now()) / 250));
  const { data } = useApi("GET /api/challenges/:id", { id: roomKey.name });
  if (!room.ghost || !room.givens) return null;
  const filled = ghostAt(room.ghost, ms);
  const progress =
    ms >= room.ghost.timeMs
      ? formatTime(room.ghost.timeMs)
      : t("{count} of {total}", { count: filled.length, total: countEmpty(room.givens) });
  return (
    <ul aria-label={t("Rivals")}>
      <li className={styles.ghost} data-seat={colourOf(GHOST_SEAT)}>
        <Silhouette givens={room.givens} filled={filled} />
        <div>
          <Name name={data?.name ?? t("Your rival")} avatar={data?.avatar} seat={GHOST_SEAT} />
          <p className="muted">{progress}</p>
        </div>
      </li>
    </ul>
  );
}
