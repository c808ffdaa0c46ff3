import type { ReactNode } from "react";
import { type Day, DAY_MS } from "@/lib/basics/dates";
import { formatTime } from "@/lib/basics/time";
import type { Weeks } from "@/lib/protocol/http";
import { expectedMs } from "@/lib/room/time/pace";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { formatDay } from "../_text/dates";
import { Select } from "../_ui/fields";
import { levelName } from "../_ui/levels";
import { rich } from "../_ui/rich";
import styles from "./games.module.css";

interface Point {
  readonly monday: Day;
  readonly ms: number;
}

/** Fewer weeks than this leave room for those to come. */
const FEWEST_WEEKS = 4;

function pointsOf(weeks: Weeks["weeks"], shown: string): Point[] {
  return weeks.flatMap(({ monday, pace, times }) => {
    const ms =
      shown === "pace"
        ? expectedMs(pace, "easy")
        : times.find(({ difficulty }) => difficulty === shown)?.timeMs;
    return ms === undefined ? [] : [{ monday, ms }];
  });
}

function Chart({ points }: { points: readonly Point[] }): ReactNode {
  const [first, last] = [points[0], points[points.length - 1]];
  const weekOf = ({ monday }: Point): number =>
    (Date.parse(monday) - Date.parse(first.monday)) / (7 * DAY_MS);
  const weeks = Math.max(FEWEST_WEEKS - 1, weekOf(last));
  const top = 60_000 * Math.ceil(Math.max(...points.map(({ ms }) => ms)) / 60_000);
  const at = points.map(
    (point) => `${(100 * weekOf(point)) / weeks} ${100 - (100 * point.ms) / top}`,
  );
  const inWords = points
    .map(({ monday, ms }) => `${formatDay(monday)}: ${formatTime(ms)}`)
    .join("; ");
  return (
    <div className={styles.chart} dir="ltr">
      <div className="muted" aria-hidden>
        <span>{formatTime(top)}</span>
        <span>0:00</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("By week. {times}", { times: inWords })}
      >
        <path className={styles.rules} d="M0 0h100M0 50h100M0 100h100" />
        <path d={`M${at.join("L")}`} />
        {/* Each dot is a very short line, since Safari stretches the ends of one with no length. */}
        <path className={styles.dots} d={at.map((point) => `M${point}h0.01`).join("")} />
      </svg>
      <p className="row apart muted">
        <span>{t("From {day}", { day: formatDay(first.monday) })}</span>
        <span>{rich("Latest: {time}", { time: <b>{formatTime(last.ms)}</b> })}</span>
      </p>
    </div>
  );
}

export function Progress(): ReactNode {
  const url = useUrlState();
  const weeks = useApi("GET /api/me/weeks", {}).data?.weeks ?? [];
  // One dot is no chart.
  if (weeks.length < 2) return null;
  const played = DIFFICULTIES.filter((difficulty) => pointsOf(weeks, difficulty).length > 1);
  const options = {
    pace: t("My pace"),
    ...Object.fromEntries(
      played.map((each) => [each, t("{level} times", { level: levelName(each) })]),
    ),
  };
  const shown = url.pick<string>("chart", options, "pace");
  return (
    <section className="stack">
      <div className="row apart tight">
        <h2>{t("Week by week")}</h2>
        <Select<string>
          label={t("What the chart shows")}
          hideLabel
          options={options}
          value={shown}
          onChange={(chart) => url.set({ chart })}
        />
      </div>
      <Chart points={pointsOf(weeks, shown)} />
      <p className="muted">
        {shown === "pace"
          ? t("What an easy puzzle would take you, going by all that you solved without help.")
          : t("Your typical time each week, without help.")}
      </p>
    </section>
  );
}
