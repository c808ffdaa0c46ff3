import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { boardOf } from "@/lib/room/room";
import { standingsOf } from "@/lib/room/standings";
import { filledBy, type VisibleRoom } from "@/lib/room/visible-room";
import { Name } from "../_ui/name";
import { progressOf } from "./rivals";
import styles from "./room.module.css";

export function Standings({ visible }: { visible: VisibleRoom }): ReactNode {
  return (
    <table aria-label="Standings" className={styles.table}>
      <thead>
        <tr>
          <th className="number">
            <span className="unseen">Place</span>
          </th>
          <th>Player</th>
          <th className="number">Time</th>
          <th className="number">Score</th>
        </tr>
      </thead>
      <tbody>
        {standingsOf(visible).map((member, index) => (
          <tr key={member.id} aria-current={member.id === visible.me}>
            <td className="number">{member.finish ? index + 1 : "–"}</td>
            <td>
              <Name name={member.name} seat={member.seat} />
              {member.headStartMs > 0 && (
                <p className="muted">{formatTime(member.headStartMs)} head start</p>
              )}
              {member.helped && <p className="muted">with help</p>}
            </td>
            <td className="number">
              {progressOf(visible.room, member, filledBy(visible, member.id).length)}
            </td>
            <td className="number">{member.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who placed what on a shared board. */
export function Shares({ visible: { room, me } }: { visible: VisibleRoom }): ReactNode {
  const { authors } = boardOf(room, me);
  const shares = room.members.map((member) => ({
    ...member,
    digits: authors.filter((seat) => seat === member.seat).length,
  }));
  return (
    <table aria-label="Who placed what" className={styles.table}>
      <thead>
        <tr>
          <th>Player</th>
          <th className="number">Digits</th>
        </tr>
      </thead>
      <tbody>
        {shares
          .filter(({ digits }) => digits > 0)
          .sort((a, b) => b.digits - a.digits)
          .map(({ id, name, seat, digits }) => (
            <tr key={id} aria-current={id === me}>
              <td>
                <Name name={name} seat={seat} />
              </td>
              <td className="number">{digits}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
