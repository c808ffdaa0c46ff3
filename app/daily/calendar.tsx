import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { addDays, type Day, weekdayOf } from "@/lib/basics/dates";
import { t } from "@/lib/words/words";
import { useApi } from "../_client/use-api";
import { formatDay, formatMonth, formatWeekday } from "../_text/dates";
import styles from "./daily.module.css";

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

export function MonthCalendar({
  today,
  picked,
  month,
  onPick,
  onMonth,
}: {
  today: Day;
  picked: Day;
  /** As in 2026-11, from the address. Without a valid one, it shows the picked day's. */
  month: string;
  onMonth: (month: string) => void;
  onPick: (day: Day) => void;
}): ReactNode {
  const isValid = /^2\d{3}-(0[1-9]|1[0-2])$/.test(month) && month < today;
  const first = isValid ? `${month}-01` : firstOfMonth(picked);
  const turnTo = (day: Day): void => onMonth(day.slice(0, 7));
  const next = firstOfMonth(addDays(first, 31));
  const shown = { from: first, to: addDays(next, -1) };
  const results = useApi("GET /api/daily", shown).data?.results ?? [];
  function markOf(day: Day): "solved" | "practised" | undefined {
    const statuses = results.filter(({ date }) => date === day).map(({ status }) => status);
    if (statuses.length === 0) return undefined;
    return statuses.every((status) => status === "late") ? "practised" : "solved";
  }
  function labelOf(day: Day): string {
    const mark = markOf(day);
    return [
      formatDay(day),
      mark === "solved" && t("solved"),
      mark === "practised" && t("practised"),
    ]
      .filter(Boolean)
      .join(", ");
  }
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (day) => day < next,
  );
  return (
    <div>
      <div className="row apart" data-repeats>
        <button
          className="quiet"
          aria-label={t("Previous month")}
          onClick={() => turnTo(addDays(first, -1))}
        >
          <ChevronLeft />
        </button>
        <h3 aria-live="polite">{formatMonth(first)}</h3>
        <button
          className="quiet"
          aria-label={t("Next month")}
          disabled={next > today}
          onClick={() => turnTo(next)}
        >
          <ChevronRight />
        </button>
      </div>
      <div className={styles.month}>
        {Array.from({ length: 7 }, (_, index) => (
          <span key={index} aria-hidden className="muted">
            {formatWeekday(addDays(first, index - weekdayOf(first)))}
          </span>
        ))}
        {days.map((day) => (
          <button
            key={day}
            style={{ gridColumn: weekdayOf(day) + 1 }}
            disabled={day > today}
            aria-pressed={day === picked}
            data-mark={markOf(day)}
            aria-label={labelOf(day)}
            onClick={() => onPick(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
    </div>
  );
}
