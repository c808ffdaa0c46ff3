import { type CSSProperties, type ReactNode, useEffect } from "react";
import { runningScore } from "@/lib/room/race/running-score";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { cue } from "../../_client/sounds";
import type { RoomProps } from "../../_play/context";
import { Confetti } from "../../_ui/confetti";
import { MemberName } from "../../_ui/name";
import { Rank } from "../../_ui/rank";
import { roundHeadline } from "../race/headlines";
import { Champion, Podium } from "../race/podium";
import { ProvisionalNotice } from "../race/provisional-notice";
import { Climb, Points } from "../race/standings";
import { inColumns } from "./fit";
import styles from "./screen.module.css";

/** The time from one place's reveal to the next. */
const BEAT_MS = 1100;
/** The leaders, large. Everybody has their own rank on their own device. */
const SCORES_SHOWN = 8;

function Scores({ visible }: { visible: VisibleRoom }): ReactNode {
  const isMatch = visible.room.options.matchWins !== null;
  const rows = runningScore(visible.room).slice(0, SCORES_SHOWN);
  return (
    <section className={`${styles.half} ${styles.afterPodium}`}>
      <h2>{t("Standings")}</h2>
      <div className={styles.fitted}>
        <ol
          className={styles.scores}
          style={inColumns(rows.length, SCORES_SHOWN)}
          aria-label={t("Standings")}
        >
          {rows.map(({ member, rank, isShared, climbed }) => (
            <li key={member.id}>
              <Rank rank={rank} isShared={isShared} />
              <MemberName visible={visible} id={member.id} seat={member.seat} />
              <Climb ranks={climbed} />
              <i />
              {isMatch && member.wins > 0 && (
                <small>
                  {t("{count, plural, one {# win} other {# wins}}", { count: member.wins })}
                </small>
              )}
              <Points member={member} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** The end of a round: third, second and first, and only then the winner's name and the standings. */
export function Ceremony({ context }: RoomProps): ReactNode {
  const { visible } = context;
  useEffect(() => {
    const stops = [cue("medal"), cue("medal", BEAT_MS), cue("win", 2 * BEAT_MS)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div className={styles.halves} style={{ "--beat": `${BEAT_MS}ms` } as CSSProperties}>
      <section className={styles.winners}>
        <h2 className={styles.afterPodium}>{roundHeadline(visible)}</h2>
        <Champion visible={visible} />
        <ProvisionalNotice context={context} />
        <Podium visible={visible} />
      </section>
      <Scores visible={visible} />
      <Confetti afterMs={2 * BEAT_MS} />
    </div>
  );
}
