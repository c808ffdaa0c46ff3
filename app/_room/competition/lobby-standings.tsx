import { PointsCell } from "../../_widgets/points-cell";
import type { ReactNode } from "react";
import type { RoomProps } from "@/app/_play/context";
import { Name } from "@/app/_ui/name";
import { Rank } from "@/app/_ui/rank";
import { runningScore, totalMsOf } from "@/lib/room/race/running-score";
import { isFinal, stageOf } from "@/lib/room/room";
import { sentences, t } from "@/lib/words/words";
import { entrantOf, isMine } from "../race/entrants";
import { describeCompetition } from "./rules";

/** Between a competition's rounds: its rules, and how it stands. */
export function LobbyStandings({ context: { visible } }: RoomProps): ReactNode {
  const { room } = visible;
  return (
    <section className="stack">
      <p className="muted">
        {sentences(
          describeCompetition(room),
          isFinal(room) && t("A finalist who leaves gives their place to the next."),
        )}
      </p>
      {stageOf(room) > 1 && (
        <table className="compact" aria-label={t("Standings")}>
          <thead>
            <tr>
              <th className="number">
                <span className="unseen">{t("Rank")}</span>
              </th>
              <th>{t("Overall")}</th>
              <th className="number">{t("Points")}</th>
            </tr>
          </thead>
          <tbody>
            {runningScore(room).map(({ member, rank, isShared }) => (
              <tr key={member.id} aria-current={isMine(visible, member)}>
                <td className="number">
                  <Rank rank={rank} isShared={isShared} />
                </td>
                <td>
                  <Name {...entrantOf(visible, member)} />
                  {isFinal(room) && member.role === "player" && (
                    <p className="muted">{t("in the final")}</p>
                  )}
                </td>
                <PointsCell points={member.score} totalMs={totalMsOf(room, member)} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
