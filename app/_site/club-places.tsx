import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { ordinal } from "@/lib/basics/prose";
import { pathOf } from "@/lib/room/key";
import type { Grade } from "@/lib/sudoku/difficulty";
import { Name } from "../_ui/name";
import { Link } from "./link";
import styles from "./site.module.css";
import { useApi } from "./use-api";

/** The way to each of my clubs, with my place in it for one daily. */
export function ClubPlaces({ difficulty, date }: { difficulty: Grade; date: Day }): ReactNode {
  const { data, isPrevious } = useApi(
    "GET /api/clubs",
    { difficulty, date },
    { keepPreviousData: true },
  );
  if (!data || data.clubs.length === 0) return null;
  return (
    <ul className={styles.clubs} aria-label="My clubs">
      {data.clubs.map(({ id, name, standing, race }) => (
        <li key={id}>
          <Link className="button" href={`/clubs/${id}?difficulty=${difficulty}`}>
            <Name name={name} />
            <span className="muted">
              {standing && !isPrevious ? `${ordinal(standing.place)} of ${standing.of}` : "Club"}
            </span>
          </Link>
          {race && (
            <Link className="button" href={pathOf(race)}>
              Join its race
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
