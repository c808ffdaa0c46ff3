import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/lib/basics/prose";
import { championOf } from "@/lib/room/match";
import { standingsOf } from "@/lib/room/standings";
import { labelOf, type VisibleRoom } from "@/lib/room/visible-room";
import { colourOf, Name } from "../../_ui/name";
import styles from "./race.module.css";
import { resultOf } from "./track";

/** The first three, as far as they are settled. */
export function Podium({ visible }: { visible: VisibleRoom }): ReactNode {
  const best = standingsOf(visible)
    .filter(({ place }) => place !== null)
    .slice(0, 3);
  if (best.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label="Podium">
      {best.map((member) => (
        <li key={member.id} data-seat={colourOf(member.seat)} data-place={member.place}>
          <Name name={labelOf(visible, member.id)} seat={member.seat} />
          <span className="number">{resultOf(visible, member)}</span>
          <b>{member.place}</b>
        </li>
      ))}
    </ol>
  );
}

export function Champion({ visible }: { visible: VisibleRoom }): ReactNode {
  const champion = championOf(visible.room);
  if (!champion) return null;
  return (
    <p className={styles.champion} role="status">
      <Trophy />
      <span>
        <Name name={labelOf(visible, champion.id)} /> is the champion, with{" "}
        {counted(champion.wins, "win")}
      </span>
    </p>
  );
}
