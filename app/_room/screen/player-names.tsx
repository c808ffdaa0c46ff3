import type { ReactNode } from "react";
import { playersOf } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { MemberName } from "../../_ui/name";
import { inColumns } from "./fit";
import styles from "./screen.module.css";

export function PlayerNames({ visible }: { visible: VisibleRoom }): ReactNode {
  const players = playersOf(visible.room);
  if (players.length === 0) return <p className={styles.waiting}>{t("Waiting for players…")}</p>;
  return (
    <div className={styles.fitted}>
      <ul
        className={styles.arrivals}
        style={inColumns(players.length, Math.ceil(Math.sqrt(6 * players.length)))}
        aria-label={t("Players")}
      >
        {players.map(({ id, seat }) => (
          <li key={id}>
            <MemberName visible={visible} id={id} seat={seat} />
          </li>
        ))}
      </ul>
    </div>
  );
}
