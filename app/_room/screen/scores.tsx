import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { Rank } from "@/app/_ui/rank";
import { formatTime } from "@/lib/basics/time";
import { leadersAmong } from "@/lib/room/race/high-places";
import { runningScore, totalMsOf } from "@/lib/room/race/running-score";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { describeCompetition } from "../competition/rules";
import { entrantOf } from "../race/entrants";
import { inColumns } from "./fit";
import styles from "./screen.module.css";
import { Climb, Points } from "../race/standings";

/** The leaders, large. Everybody has their own rank on their own device. */
const SCORES_SHOWN = 8;

export function Scores({ visible }: { visible: VisibleRoom }): ReactNode {
  const isMatch = visible.room.options.matchWins !== null;
  const { room } = visible;
  const all = runningScore(room);
  const rows = room.options.gentle
    ? leadersAmong(all, ({ rank }) => rank)
    : all.slice(0, SCORES_SHOWN);
  const isCompetition = room.options.rounds !== null;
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
              <Name {...entrantOf(visible, member)} />
              <Climb ranks={climbed} />
              <i />
              {isMatch && member.wins > 0 && (
                <small>
                  {t("{count, plural, one {# win} other {# wins}}", { count: member.wins })}
                </small>
              )}
              {isCompetition && <small>{formatTime(totalMsOf(room, member))}</small>}
              <Points member={member} />
            </li>
          ))}
        </ol>
      </div>
      {isCompetition && <p className={styles.rule}>{describeCompetition(room)}</p>}
    </section>
  );
}
