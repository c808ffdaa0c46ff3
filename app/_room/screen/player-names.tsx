import type { ReactNode } from "react";
import { playersOf } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { Name } from "../../_ui/name";
import { entrantOf } from "../race/entrants";
import { inColumns } from "./fit";
import styles from "./screen.module.css";

export function PlayerNames({ visible }: { visible: VisibleRoom }): ReactNode {
  const players = playersOf(visible.room).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  if (players.length === 0) return <p className={styles.waiting}>{t("Waiting for players…")}</p>;
  return (
    <div className={styles.fitted}>
      <ul
        className={styles.arrivals}
        style={inColumns(players.length, Math.ceil(Math.sqrt(6 * players.length)))}
        aria-label={t("Players")}
      >
        {players.map((player) => (
          <li key={player.id}>
            <Name {...entrantOf(visible, player)} name={labelOf(visible, player.id)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
