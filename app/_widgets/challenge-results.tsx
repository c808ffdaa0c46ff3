import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Challenge } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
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
    <table aria-label={t("Challenge results")} className="compact">
      <thead>
        <tr>
          <th>{t("Player")}</th>
          <th className="number">{t("Time")}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => (a.timeMs ?? Number.MAX_VALUE) - (b.timeMs ?? Number.MAX_VALUE))
          .map((row, index) => (
            <tr key={index} aria-current={row.me}>
              <td>
                <Name name={row.name} avatar={row.avatar} />{" "}
                {row.isGhost && <span className="muted">{t("set the time")}</span>}
                {row.helped && <p className="muted">{t("with help")}</p>}
                {row.repeat && <p className="muted">{t("had solved it before")}</p>}
              </td>
              <td className="number">
                {row.timeMs === null ? t("gave up") : formatTime(row.timeMs)}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
