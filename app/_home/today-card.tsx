import { CalendarDays, ChevronRight, Flame } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Daily } from "@/lib/protocol/http";
import { type DailyKey, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { t } from "@/lib/words/words";
import { Link } from "../_shell/link";
import { ClubPlaces } from "../_widgets/club-places";
import styles from "./home.module.css";

const isFeatured = ({ difficulty }: DailyKey): boolean => difficulty === FEATURED_DIFFICULTY;

function statusOf({ results, unsolved }: Daily): string {
  const [result, attempt] = [results.find(isFeatured), unsolved.find(isFeatured)];
  if (result) return t("Solved in {time}", { time: formatTime(result.timeMs) });
  if (attempt) return attempt.gaveUp ? t("You gave up. Practise it?") : t("Your clock is running");
  return t("The same for everyone, with one attempt");
}

/** `daily` holds only today's results. */
export function TodayCard({ daily }: { daily: Daily }): ReactNode {
  const { today, streak, results } = daily;
  return (
    <section className={styles.cards} aria-label={t("Today")}>
      <Link
        className={styles.card}
        href={results.some(isFeatured) ? "/daily" : `/daily/${FEATURED_DIFFICULTY}/${today}`}
      >
        <CalendarDays className={styles.calendar} />
        <span>
          <b>{t("Today’s puzzle")}</b>
          <span className="muted">{statusOf(daily)}</span>
          {streak > 0 && (
            <span className={styles.streak}>
              <Flame />{" "}
              {t("Your streak: {count, plural, one {# day} other {# days}}", { count: streak })}
            </span>
          )}
        </span>
        <ChevronRight />
      </Link>
      <ClubPlaces difficulty={FEATURED_DIFFICULTY} date={today} isOnHome />
    </section>
  );
}
