import { type ReactNode, useState } from "react";
import type { Day } from "@/lib/basics/dates";
import { formatTime } from "@/lib/basics/time";
import type { Histogram } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { Loading } from "../_client/loading";
import { useApi } from "../_client/use-api";
import { useLiveLeaderboard } from "../_client/use-live-leaderboard";
import { Name } from "../_ui/name";
import { Rank } from "../_ui/rank";
import { DailyResult } from "../_widgets/daily-result";
import styles from "./daily.module.css";
import { ReportRow } from "./report";

const PAGE = 20;
/** With fewer times, the table says it all. */
const FEWEST_FOR_A_CHART = 8;

function HistogramChart({
  histogram: { bucketMs, counts },
  myMs,
}: {
  histogram: Histogram;
  myMs?: number;
}): ReactNode {
  const mine = myMs === undefined ? -1 : Math.min(counts.length - 1, Math.floor(myMs / bucketMs));
  const told = counts.flatMap((count, bucket) =>
    count > 0 ? [t("{count} from {time}", { count, time: formatTime(bucket * bucketMs) })] : [],
  );
  return (
    <div
      className={styles.histogram}
      role="img"
      aria-label={t("How the times are spread: {counts}", { counts: told.join(", ") })}
    >
      {counts.map((count, bucket) => (
        <div key={bucket} data-mine={bucket === mine || undefined}>
          {bucket === mine && <b>{t("chart|You")}</b>}
          <i style={{ height: `${(4 * count) / Math.max(1, ...counts)}rem` }} />
          <span>{bucket % 3 === 0 && formatTime(bucket * bucketMs)}</span>
        </div>
      ))}
    </div>
  );
}

export function LeaderboardTable({
  date,
  difficulty,
  page,
  onPage,
}: {
  date: Day;
  difficulty: Difficulty;
  page: number;
  onPage: (page: number) => void;
}): ReactNode {
  const offset = PAGE * (page - 1);
  const leaderboard = useApi(
    "GET /api/daily/:difficulty/:date/leaderboard",
    { difficulty, date, offset, limit: PAGE },
    { keepPreviousData: true },
  );
  const histogram = useApi("GET /api/daily/:difficulty/:date/histogram", { difficulty, date });
  useLiveLeaderboard({ difficulty, date }, { offset, limit: PAGE }, (update) => {
    leaderboard.set(update.leaderboard);
    histogram.set(update.histogram);
  });

  // My row may be on a page that has yet to load.
  const [isSeeking, setIsSeeking] = useState(false);
  function reveal(row: HTMLElement | null): void {
    if (!row) return;
    row.scrollIntoView({ block: "center" });
    setIsSeeking(false);
  }

  return (
    <section className={`stack ${styles.leaderboard}`}>
      <div className="row apart">
        <h2>{t("Leaderboard")}</h2>
        <span className="muted">
          {leaderboard.data &&
            leaderboard.data.total > 1 &&
            t("{count, plural, one {# player} other {# players}}", {
              count: leaderboard.data.total,
            })}
        </span>
      </div>
      <Loading loaded={leaderboard}>
        {(data) => (
          <>
            {data.me && (
              <div className="card">
                <DailyResult leaderboard={data} difficulty={difficulty} />
              </div>
            )}
            {data.total === 0 ? (
              <p className={styles.empty}>{t("Nobody is on it yet. You could be first!")}</p>
            ) : (
              <table aria-label={t("Leaderboard")}>
                <thead>
                  <tr>
                    <th className="number">{t("Rank")}</th>
                    <th>{t("Name")}</th>
                    <th className="number">{t("Time")}</th>
                  </tr>
                </thead>
                <tbody>
                  {data.entries.map(({ rank, name, avatar, nth, timeMs, me }) => (
                    <tr key={rank} aria-current={me} ref={me && isSeeking ? reveal : undefined}>
                      <td className="number">
                        <Rank rank={rank} />
                      </td>
                      <td>
                        <Name name={nth ? `${name} (${nth})` : name} avatar={avatar} />{" "}
                        {me && <span className="muted">{t("you")}</span>}
                      </td>
                      <td className="number">{formatTime(timeMs)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
            {(data.total > PAGE || page > 1) && (
              <div className="row apart" data-repeats>
                <button disabled={offset === 0} onClick={() => onPage(page - 1)}>
                  {t("Faster")}
                </button>
                {data.me?.rank && (
                  <button
                    onClick={() => {
                      onPage(Math.ceil((data.me?.rank ?? 1) / PAGE));
                      setIsSeeking(true);
                    }}
                  >
                    {t("My row")}
                  </button>
                )}
                <button disabled={offset + PAGE >= data.total} onClick={() => onPage(page + 1)}>
                  {t("Slower")}
                </button>
              </div>
            )}
            {data.total >= FEWEST_FOR_A_CHART && histogram.data && (
              <HistogramChart
                histogram={histogram.data}
                myMs={data.me?.rank ? data.me.timeMs : undefined}
              />
            )}
            <ReportRow leaderboard={data} difficulty={difficulty} />
          </>
        )}
      </Loading>
    </section>
  );
}
