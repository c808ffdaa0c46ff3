import type { ReactNode } from "react";
import { toldApart } from "@/lib/basics/text";
import { formatTime } from "@/lib/basics/time";
import type { Challenge } from "@/lib/protocol/http";
import { Name } from "../_ui/name";

export function ChallengeResults({
  challenge: { name, timeMs, helped, mine, attempts },
}: {
  challenge: Challenge;
}): ReactNode {
  const rows = [
    { name, timeMs, helped, me: mine, isGhost: true },
    ...attempts.map((attempt) => ({ ...attempt, isGhost: false })),
  ];
  const names = toldApart(rows.map((row) => row.name));
  return (
    <table aria-label="Challenge results" className="compact">
      <thead>
        <tr>
          <th>Player</th>
          <th className="number">Time</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .map((row, index) => ({ ...row, name: names[index] }))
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
