import type { ReactNode } from "react";
import { isDay } from "@/lib/basics/dates";
import { capitalise } from "@/lib/basics/format";
import { Loading } from "../../_client/loading";
import { useUrlState } from "../../_client/url-state";
import { useApi } from "../../_client/use-api";
import { formatDay } from "../../_text/dates";
import { Name } from "../../_ui/name";
import styles from "./club.module.css";
import { describeWeek } from "./members";

export function PastWeeks({ id }: { id: string }): ReactNode {
  const url = useUrlState();
  const asked = url.get("before") ?? "";
  const before = isDay(asked) ? asked : "today";
  return (
    <section className="stack">
      <h2>Past weeks</h2>
      <Loading loaded={useApi("GET /api/clubs/:id/weeks", { id, before })}>
        {({ weeks, hasEarlier }) => (
          <>
            {weeks.length === 0 && (
              <p className="muted">Each week’s winners appear here on Monday.</p>
            )}
            <ul className={styles.weeks} aria-label="Past weeks">
              {weeks.map(({ monday, winners }) => (
                <li key={monday}>
                  <h3 className="eyebrow">From {formatDay(monday)}</h3>
                  {winners.length === 0 && <p className="muted">Nobody played.</p>}
                  {winners.map(({ difficulty, name, avatar, days, timeMs }) => (
                    <p key={difficulty}>
                      {capitalise(difficulty)}: <Name name={name} avatar={avatar} />
                      <span className="muted">{describeWeek(days, timeMs)}</span>
                    </p>
                  ))}
                </li>
              ))}
            </ul>
            <div className="tiles">
              {before !== "today" && (
                <button onClick={() => url.set({ before: null })}>The latest weeks</button>
              )}
              {hasEarlier && (
                <button onClick={() => url.set({ before: weeks.at(-1)?.monday ?? null })}>
                  Earlier weeks
                </button>
              )}
            </div>
          </>
        )}
      </Loading>
    </section>
  );
}
