import type { ReactNode } from "react";
import { isDay } from "@/lib/basics/dates";
import { t } from "@/lib/words/words";
import { Loading } from "../../_client/loading";
import { useUrlState } from "../../_client/url-state";
import { useApi } from "../../_client/use-api";
import { formatDay } from "../../_text/dates";
import { levelName } from "../../_ui/levels";
import { Name } from "../../_ui/name";
import styles from "./club.module.css";
import { describeWeek } from "./members";

export function PastWeeks({ id }: { id: string }): ReactNode {
  const url = useUrlState();
  const asked = url.get("before") ?? "";
  const before = isDay(asked) ? asked : "today";
  return (
    <section className="stack">
      <h2>{t("Past weeks")}</h2>
      <Loading loaded={useApi("GET /api/clubs/:id/weeks", { id, before })}>
        {({ weeks, hasEarlier }) => (
          <>
            {weeks.length === 0 && (
              <p className="muted">{t("Each week’s winners appear here on Monday.")}</p>
            )}
            <ul className={styles.weeks} aria-label={t("Past weeks")}>
              {weeks.map(({ monday, winners }) => (
                <li key={monday}>
                  <h3 className="eyebrow">{t("From {day}", { day: formatDay(monday) })}</h3>
                  {winners.length === 0 && <p className="muted">{t("Nobody played.")}</p>}
                  {winners.map(({ difficulty, name, avatar, days, timeMs }) => (
                    <p key={difficulty}>
                      {levelName(difficulty)}: <Name name={name} avatar={avatar} />
                      <span className="muted">{describeWeek(days, timeMs)}</span>
                    </p>
                  ))}
                </li>
              ))}
            </ul>
            <div className="tiles">
              {before !== "today" && (
                <button onClick={() => url.set({ before: null })}>{t("The latest weeks")}</button>
              )}
              {hasEarlier && (
                <button onClick={() => url.set({ before: weeks.at(-1)?.monday ?? null })}>
                  {t("Earlier weeks")}
                </button>
              )}
            </div>
          </>
        )}
      </Loading>
    </section>
  );
}
