import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { modeOf } from "@/lib/room/modes";
import { isComputer } from "@/lib/room/race/computers";
import { areTeammates } from "@/lib/room/race/places";
import { runningScore, totalMsOf, type ScoreRow } from "@/lib/room/race/running-score";
import { sharesPlace, standingsOf } from "@/lib/room/race/standings";
import { stageOf, wasHelped, type Member } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { formatList } from "@/lib/words/format";
import { sentences, t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { describeHandicap } from "../../_text/handicap";
import { isolateBidi, Name } from "../../_ui/name";
import { Rank } from "../../_ui/rank";
import { entrantOf, isMine } from "./entrants";
import styles from "./race.module.css";
import { resultOf } from "./track";

function notesOn(visible: VisibleRoom, member: Member): string {
  const { id, role, team, share, headStartMs, finish, tally } = member;
  const { room } = visible;
  const teammates = room.members.filter((each) => areTeammates(each, member) && each.role === role);
  const notes = [
    team !== undefined &&
      formatList(teammates.map((each) => isolateBidi(labelOf(visible, each.id)))),
    share < 1 && describeHandicap(share),
    finish && tally !== null && t("finished later, in {time}", { time: formatTime(finish.timeMs) }),
    headStartMs > 0 && t("{time} head start", { time: formatTime(headStartMs) }),
    wasHelped(room, id) && t("with help"),
    finish &&
      finish.at < finish.receivedAt &&
      !isComputer(id) &&
      t("finished offline, timed by their device"),
    role === "removed" && t("no longer in the room"),
    room.options.rounds !== null &&
      stageOf(room) > 1 &&
      t("{time} in all", { time: formatTime(totalMsOf(room, member)) }),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** The total, if there were points before, and those just gained. */
export const Points = ({ member: { points, score } }: { member: Member }): ReactNode => (
  <>
    {(points === 0 || score !== points) && <b className="number">{score} </b>}
    {points > 0 && (
      <span className={styles.gain} dir="ltr">
        +{points}
      </span>
    )}
  </>
);

export const Climb = ({ ranks }: { ranks: number }): ReactNode =>
  ranks > 0 && (
    <span
      className={styles.gain}
      role="img"
      aria-label={t("up {count, plural, one {# place} other {# places}}", { count: ranks })}
    >
      ▲{ranks}
    </span>
  );

/** Among strangers no score is kept, so the ranks are the round's places. */
function rowsOf(visible: VisibleRoom): (Omit<ScoreRow, "rank"> & { rank: number | null })[] {
  if (modeOf(visible.room).isHosted) return runningScore(visible.room);
  return standingsOf(visible).map((member, _, all) => ({
    member,
    rank: member.place,
    isShared: member.place !== null && sharesPlace(member, all),
    climbed: 0,
  }));
}

export function Standings({ context: { visible } }: RoomProps): ReactNode {
  const isMatch = visible.room.options.matchWins !== null;
  const { isHosted } = modeOf(visible.room);
  const isCompetition = visible.room.options.rounds !== null;
  const isOverall = isHosted && (isCompetition ? stageOf(visible.room) : visible.room.round) > 1;
  const racers = standingsOf(visible);
  const isOnDigits = racers.some(({ tally }) => tally !== null);
  return (
    <table aria-label={t("Standings")} className={`compact ${styles.standings}`}>
      {(isOnDigits || isCompetition) && (
        <caption>
          {sentences(
            isOnDigits && t("Each wrong digit cancels a right one."),
            isCompetition && t("Ties are broken by total time."),
          )}
        </caption>
      )}
      <thead>
        <tr>
          <th className="number">
            <span className="unseen">{t("Rank")}</span>
          </th>
          <th>
            {isOverall
              ? t("Overall")
              : visible.room.options.teams === null
                ? t("Player")
                : t("Team")}
          </th>
          <th className="number">
            {isOverall ? t("This round") : isOnDigits ? t("Result") : t("Time")}
          </th>
          {isMatch && <th className="number">{t("Wins")}</th>}
          {isHosted && <th className="number">{t("Points")}</th>}
        </tr>
      </thead>
      <tbody>
        {rowsOf(visible).map(({ member, rank, isShared, climbed }) => (
          <tr key={member.id} aria-current={isMine(visible, member)}>
            <td className="number">
              <Rank rank={rank} isShared={isShared} />
            </td>
            <td>
              <Name {...entrantOf(visible, member)} /> <Climb ranks={climbed} />
              <p className="muted">{notesOn(visible, member)}</p>
            </td>
            <td className="number">
              {racers.some((each) => areTeammates(each, member)) ? resultOf(visible, member) : "–"}
            </td>
            {isMatch && <td className="number">{member.wins}</td>}
            {isHosted && (
              <td className="number">
                <Points member={member} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
