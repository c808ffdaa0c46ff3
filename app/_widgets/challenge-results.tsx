import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Challenge } from "@/lib/protocol/http";
import { withUniqueNames } from "../_text/unique-names";
import { Name } from "../_ui/name";

export function ChallengeResults({
  challenge: { name, avatar, timeMs, helped, repeat, mine, attempts },
}: {
  challenge: Challenge;
}): ReactNode {
  const rows = withUniqueNames([
    { name, avatar, timeMs, helped, repeat, me: mine, isGhost: true },
    ...attempts.map((attempt) => ({ ...attempt, isGhost: false })),
  ]);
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
          .sort((a, b) => (a.timeMs ?? Number.MAX_VALUE) - (b.timeMs ?? Number.MAX_VALUE))
          .map((row, index) => (
            <tr key={index} aria-current={row.me}>
              <td>
                <Name name={row.name} avatar={row.avatar} />{" "}
                {row.isGhost && <span className="muted">set the time</span>}
                {row.helped && <p className="muted">with help</p>}
                {row.repeat && <p className="muted">had solved it before</p>}
              </td>
              <td className="number">{row.timeMs === null ? "gave up" : formatTime(row.timeMs)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
