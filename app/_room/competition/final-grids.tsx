import type { CSSProperties, ReactNode } from "react";
import { Silhouette } from "@/app/_board/silhouette";
import type { RoomProps } from "@/app/_play/context";
import { colourOf, Name } from "@/app/_ui/name";
import { Rank } from "@/app/_ui/rank";
import { givensOf } from "@/lib/room/room";
import { filledBy, type VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { entrantOf } from "../race/entrants";
import { roundHeadline } from "../race/headlines";
import { lanesOf, resultOf } from "../race/track";
import styles from "./competition.module.css";

/** Each finalist's grid as it fills, with no digits. They keep their places, so that the eye can follow one. */
export function FinalGrids({ visible }: { visible: VisibleRoom }): ReactNode {
  const lanes = lanesOf(visible).sort((a, b) => a.member.seat - b.member.seat);
  const columns = lanes.length > 4 ? Math.ceil(lanes.length / 2) : lanes.length;
  return (
    <ul
      className={styles.finalists}
      style={{ "--columns": columns, "--rows": Math.ceil(lanes.length / columns) } as CSSProperties}
      aria-label={t("Finalists")}
    >
      {lanes.map(({ member, place }) => {
        const entrant = entrantOf(visible, member);
        return (
          <li key={member.id} data-seat={colourOf(entrant.seat)}>
            <Name {...entrant} />
            <Silhouette givens={givensOf(visible.room)} filled={filledBy(visible, member.id)} />
            <p className="number">
              {member.finish && <Rank rank={place} />} {resultOf(visible, member)}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export const FinalOverview = ({ context: { visible } }: RoomProps): ReactNode => (
  <section className="stack" aria-label={t("The final")}>
    <h2 className="centred" aria-live="polite">
      {roundHeadline(visible)}
    </h2>
    <FinalGrids visible={visible} />
  </section>
);
