import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { levelName } from "../../_ui/levels";
import { Name } from "../../_ui/name";
import styles from "./club.module.css";
import type { ClubMember } from "./members";

const totalMs = ({ solved }: ClubMember): number =>
  solved.reduce((sum, { timeMs }) => sum + timeMs, 0);

export function TodayTable({ members }: { members: readonly ClubMember[] }): ReactNode {
  const solvers = members
    .filter(({ solved }) => solved.length > 0)
    .sort((a, b) => b.solved.length - a.solved.length || totalMs(a) - totalMs(b));
  if (solvers.length === 0)
    return <p className="muted">{t("Nobody has solved one of today’s puzzles yet.")}</p>;
  const all = solvers.flatMap(({ solved }) => solved);
  const bestAt = (column: Difficulty): number =>
    Math.min(
      ...all
        .filter(({ difficulty, helped }) => difficulty === column && !helped)
        .map(({ timeMs }) => timeMs),
    );
  // Six columns would not fit a phone, and most clubs play only one or two.
  const played = DIFFICULTIES.filter((each) => all.some(({ difficulty }) => difficulty === each));
  const bests = played.map(bestAt);
  return (
    <>
      <table className={styles.glance} aria-label={t("Today at a glance")}>
        <thead>
          <tr>
            <th>{t("Name")}</th>
            {played.map((column) => (
              <th key={column} className="number">
                {levelName(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {solvers.map(({ id, name, avatar, me, solved }) => (
            <tr key={id} aria-current={me}>
              <td>
                <Name name={name} avatar={avatar} />
              </td>
              {played.map((column, index) => {
                const result = solved.find(({ difficulty }) => difficulty === column);
                return (
                  <td
                    key={column}
                    className="number"
                    data-best={result?.timeMs === bests[index] && !result.helped}
                  >
                    {result ? formatTime(result.timeMs) : "–"}
                    {result?.helped && "*"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {all.some(({ helped }) => helped) && (
        <p className="muted">{t("* With help, and so unranked.")}</p>
      )}
    </>
  );
}
