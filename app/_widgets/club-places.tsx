import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { pathOf } from "@/lib/links/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { Name } from "../_ui/name";
import styles from "./widgets.module.css";

const REFRESH_MS = 10_000;

/** Links to my clubs, with my place in each for one daily. */
export function ClubPlaces({
  difficulty,
  date,
  isOnHome,
}: {
  difficulty: Difficulty;
  date: Day;
  /** The home page keeps up, and has a card of its own for a race. */
  isOnHome?: boolean;
}): ReactNode {
  const { data, isPrevious } = useApi(
    "GET /api/clubs",
    { difficulty, date },
    { keepPreviousData: true, refreshInterval: isOnHome ? REFRESH_MS : 0 },
  );
  if (!data || data.clubs.length === 0) return null;
  return (
    <ul className={styles.clubs} aria-label={t("My clubs")}>
      {data.clubs.map(({ id, name, standing, race }) => (
        <li key={id}>
          <Link className="button" href={`/clubs/${id}?difficulty=${difficulty}`}>
            <Name name={name} />
            <span className="muted">
              {standing && standing.of > 1 && !isPrevious
                ? t("{place} of {total, number}", {
                    place: formatOrdinal(standing.place),
                    total: standing.of,
                  })
                : t("Club")}
            </span>
          </Link>
          {race && !isOnHome && (
            <Link className="button" href={pathOf(race)}>
              {t("Join its race")}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
