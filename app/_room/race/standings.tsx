import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { rulesOf } from "@/lib/room/modes";
import { isComputer } from "@/lib/room/race/computers";
import { sharesPlace, standingsOf } from "@/lib/room/race/standings";
import type { Member } from "@/lib/room/room";
import type { RoomProps } from "../../_play/context";
import { describeHandicap } from "../../_text/handicap";
import { MemberName } from "../../_ui/name";
import styles from "./race.module.css";
import { resultOf } from "./track";

function placeOf(member: Member, standings: readonly Member[]): string {
  if (member.place === null) return "–";
  return `${sharesPlace(member, standings) ? "=" : ""}${member.place}`;
}

function notesOn({ id, role, share, headStartMs, helped, finish, tally }: Member): string {
  const notes = [
    share < 1 && describeHandicap(share),
    tally !== null && tally < 0 && "more wrong than right",
    finish && tally !== null && `finished later, in ${formatTime(finish.timeMs)}`,
    headStartMs > 0 && `${formatTime(headStartMs)} head start`,
    helped && "with help",
    finish &&
      finish.at < finish.receivedAt &&
      !isComputer(id) &&
      "finished offline, timed by their device",
    role === "removed" && "no longer in the room",
  ];
  return notes.filter(Boolean).join(" · ");
}

export function Standings({ context: { visible } }: RoomProps): ReactNode {
  const isMatch = visible.room.options.matchWins !== null;
  const { isHosted } = rulesOf(visible.room);
  const standings = standingsOf(visible);
  const isOnDigits = standings.some(({ tally }) => tally !== null);
  return (
    <table aria-label="Standings" className={`compact ${styles.standings}`}>
      {isOnDigits && <caption>Digits are the right ones less the wrong ones.</caption>}
      <thead>
        <tr>
          <th className="number">
            <span className="unseen">Place</span>
          </th>
          <th>Player</th>
          <th className="number">{isOnDigits ? "Result" : "Time"}</th>
          {isMatch && <th className="number">Wins</th>}
          {isHosted && <th className="number">Score</th>}
        </tr>
      </thead>
      <tbody>
        {standings.map((member) => (
          <tr key={member.id} aria-current={member.id === visible.me}>
            <td className="number">{placeOf(member, standings)}</td>
            <td>
              <MemberName visible={visible} id={member.id} seat={member.seat} />
              <p className="muted">{notesOn(member)}</p>
            </td>
            <td className="number">{resultOf(visible, member)}</td>
            {isMatch && <td className="number">{member.wins}</td>}
            {isHosted && <td className="number">{member.score}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
