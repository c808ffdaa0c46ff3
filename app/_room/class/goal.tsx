import type { ReactNode } from "react";
import { humansAmong } from "@/lib/room/race/computers";
import { progressOf } from "@/lib/room/race/standings";
import { playersOf } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import styles from "./class.module.css";

/** What the class has done together. The bar grows with every digit, so it moves before anybody has finished. */
export function ClassGoal({ visible }: { visible: VisibleRoom }): ReactNode {
  const pupils = humansAmong(playersOf(visible.room));
  const solved = pupils.filter(({ finish }) => finish).length;
  const done = pupils.reduce(
    (sum, pupil) => sum + (pupil.finish ? 1 : progressOf(visible, pupil)),
    0,
  );
  return (
    <div className={styles.goal}>
      <p>
        {solved === 0
          ? t("Our goal: everyone solves it")
          : t("{count} of {total} solved!", { count: solved, total: pupils.length })}
      </p>
      <span>
        <i style={{ width: `${(100 * done) / Math.max(1, pupils.length)}%` }} />
      </span>
    </div>
  );
}
