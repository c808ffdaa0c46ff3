import type { ReactNode } from "react";
import { isDay } from "@/lib/basics/dates";
import { capitalised, counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { useAddress } from "../../_site/address";
import { Awaiting } from "../../_site/awaiting";
import { dayName } from "../../_site/dates";
import { useApi } from "../../_site/use-api";
import { Name } from "../../_ui/name";
import styles from "./club.module.css";

export function PastWeeks({ id }: { id: string }): ReactNode {
  const address = useAddress();
  const asked = address.get("before") ?? "";
  const before = isDay(asked) ? asked : "today";
  return (
    <section className="stack">
      <h2>Past weeks</h2>
      <Awaiting loaded={useApi("GET /api/clubs/:id/weeks", { id, before })}>
        {({ weeks, hasEarlier }) => (
          <>
            {weeks.length === 0 && (
              <p className="muted">Each week’s winners appear here on Monday.</p>
            )}
            <ul className={styles.weeks} aria-label="Past weeks">
              {weeks.map(({ monday, winners }) => (
                <li key={monday}>
                  <h3 className="eyebrow">From {dayName(monday)}</h3>
                  {winners.length === 0 && <p className="muted">Nobody played.</p>}
                  {winners.map(({ difficulty, name, days, timeMs }) => (
                    <p key={difficulty}>
                      {capitalised(difficulty)}: <Name name={name} />
                      <span className="muted">
                        {counted(days, "day")}, {formatTime(timeMs)}
                      </span>
                    </p>
                  ))}
                </li>
              ))}
            </ul>
            <div className="tiles">
              {before !== "today" && (
                <button onClick={() => address.set({ before: null })}>The latest weeks</button>
              )}
              {hasEarlier && (
                <button onClick={() => address.set({ before: weeks.at(-1)?.monday ?? null })}>
                  Earlier weeks
                </button>
              )}
            </div>
          </>
        )}
      </Awaiting>
    </section>
  );
}
