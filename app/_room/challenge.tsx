import { type ReactNode, useState } from "react";
import { formatTime } from "@/lib/basics/time";
import { api } from "@/lib/client/api";
import type { Challenge } from "@/lib/protocol/http";
import { formatKey, pathOf } from "@/lib/room/key";
import { Dialog } from "../_ui/dialog";
import { Invite } from "../_ui/invite";
import { Name } from "../_ui/name";
import { toastError } from "../_ui/toast";
import type { RoomContext } from "./context";
import styles from "./room.module.css";

export function ChallengeButton({
  context: { roomKey, visible },
}: {
  context: RoomContext;
}): ReactNode {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const create = (): void =>
    void api<Challenge>("challenges", { room: formatKey(roomKey), round: visible.room.round }).then(
      setChallenge,
      toastError,
    );
  return (
    <>
      <button onClick={create}>Challenge a friend</button>
      {challenge && (
        <Dialog title="Challenge a friend" onClose={() => setChallenge(null)}>
          <p>They race your ghost whenever they like. You’ll find their time under My games.</p>
          <Invite
            path={pathOf(challenge.room)}
            text={`I solved this sudoku in ${formatTime(challenge.timeMs)}${challenge.helped ? ", with help" : ""}. Can you beat my ghost?`}
          />
        </Dialog>
      )}
    </>
  );
}

export function ChallengeResults({
  challenge: { name, timeMs, helped, mine, attempts },
}: {
  challenge: Challenge;
}): ReactNode {
  const rows = [
    { name, timeMs, helped, me: mine, isGhost: true },
    ...attempts.map((attempt) => ({ ...attempt, isGhost: false })),
  ];
  return (
    <table aria-label="Challenge results" className={styles.table}>
      <thead>
        <tr>
          <th>Player</th>
          <th className="number">Time</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => (a.timeMs ?? Number.MAX_VALUE) - (b.timeMs ?? Number.MAX_VALUE))
          .map((row, index) => (
            <tr key={index} aria-current={row.me}>
              <td>
                <Name name={row.name} /> {row.isGhost && <span className="muted">ghost</span>}
                {row.helped && <p className="muted">with help</p>}
              </td>
              <td className="number">{row.timeMs === null ? "gave up" : formatTime(row.timeMs)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
