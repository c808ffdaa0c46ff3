import type { ReactNode } from "react";
import { listed } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { isComputer } from "@/lib/room/computers";
import { rulesOf } from "@/lib/room/modes";
import { awaitedBy, unplacedOf } from "@/lib/room/places";
import type { Member } from "@/lib/room/room";
import { standingsOf } from "@/lib/room/standings";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom } from "../../_play/context";
import { handicapInWords } from "../../_site/handicap";
import { usePolled } from "../../_ui/hooks";
import { isolated, Name } from "../../_ui/name";
import styles from "./race.module.css";
import { resultOf } from "./track";

/** Pages that are online answer within this, so a shorter wait for a place needs no comment. */
const BRIEF_WAIT_MS = 1500;

function notesOn({ id, role, share, headStartMs, helped, finish, tally }: Member): string {
  const notes = [
    share < 1 && handicapInWords(share),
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

/** Says who the next place is waiting for. */
export function Unsettled({ context: { connection, visible } }: InRoom): ReactNode {
  const finisher = unplacedOf(visible.room).at(0);
  const names = usePolled(() => {
    const now = connection.now();
    if (!finisher || now - finisher.finish.receivedAt < BRIEF_WAIT_MS) return "";
    return listed(
      awaitedBy(visible.room, finisher, now).map(({ id }) => isolated(labelOf(visible, id))),
    );
  }, 500);
  if (names === "") return null;
  return (
    <p className="notice" role="status">
      Places wait up to a minute for {names}, who may have finished while offline.
    </p>
  );
}

export function Standings({ context: { visible } }: InRoom): ReactNode {
  const isMatch = visible.room.options.matchWins !== null;
  const { isHosted } = rulesOf(visible.room);
  return (
    <table aria-label="Standings" className={`compact ${styles.standings}`}>
      <thead>
        <tr>
          <th className="number">
            <span className="unseen">Place</span>
          </th>
          <th>Player</th>
          <th className="number">Time</th>
          {isMatch && <th className="number">Wins</th>}
          {isHosted && <th className="number">Score</th>}
        </tr>
      </thead>
      <tbody>
        {standingsOf(visible).map((member) => (
          <tr key={member.id} aria-current={member.id === visible.me}>
            <td className="number">{member.place ?? (member.finish ? "…" : "–")}</td>
            <td>
              <Name name={labelOf(visible, member.id)} seat={member.seat} />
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
