import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/links/key";
import type { Games } from "@/lib/protocol/http";
import { rulesOf } from "@/lib/room/modes";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { useToday } from "../_client/use-today";
import { Link } from "../_shell/link";
import { formatDay } from "../_text/dates";
import { describeHandicap } from "../_text/handicap";
import { MODE_NAMES } from "../_text/mode-names";
import { leaderboardPath } from "../_widgets/daily-result";
import styles from "./games.module.css";

type Game = Games["finished"][number];

const PAGE = 20;
const LAST_PAGE = 1_000_000;

export const pageOfGames = (page: number): { offset: number; limit: number } => ({
  offset: PAGE * (page - 1),
  limit: PAGE,
});

const reviewPath = (room: string, round: number, as?: string): string =>
  `/review?room=${encodeURIComponent(room)}&round=${round}${as === undefined ? "" : `&as=${as}`}`;

/** A seed is shown as the Seed box takes it. A daily's is a secret. */
function Puzzle({ game: { mode, difficulty, seed } }: { game: Game }): ReactNode {
  if (seed === null) return "your own puzzle";
  if (rulesOf({ mode }).puzzle === "day") return `the puzzle of ${formatDay(seed)}`;
  return <bdi translate="no">{`${difficulty}/${seed}`}</bdi>;
}

function Row({ game }: { game: Game }): ReactNode {
  const { room, round, mode, difficulty, seed, startedAt, timeMs, helped, share, roundOpen, as } =
    game;
  const { isShared, puzzle } = rulesOf({ mode });
  const isReviewed = as !== undefined || (timeMs !== null && isShared && !roundOpen);
  const daily = useToday(isReviewed && puzzle === "day").data;
  const isClosed = daily?.inPlay.some(
    (each) => each.date === seed && each.difficulty === difficulty,
  );
  // A daily's review opens only once its leaderboard has closed.
  const review = isClosed ? leaderboardPath(difficulty, seed ?? "") : reviewPath(room, round, as);
  return (
    <li>
      <Link href={isReviewed ? review : pathOf(room)}>
        <b>
          {MODE_NAMES[mode]}, {difficulty}
        </b>
        <span className="muted">
          {new Date(startedAt).toLocaleDateString("en-GB", { day: "numeric", month: "short" })} ·{" "}
          <Puzzle game={game} />
          {puzzle === "day" && round > 1 && " · practice"}
          {helped && " · with help"}
          {share !== undefined && ` · ${describeHandicap(share)}`}
        </span>
        <strong>{timeMs === null ? "Resume" : formatTime(timeMs)}</strong>
      </Link>
    </li>
  );
}

export function GameList({ list }: { list: keyof Games["totals"] }): ReactNode {
  const url = useUrlState();
  const page = Math.min(LAST_PAGE, Math.max(1, url.count(list) ?? 1));
  const { data } = useApi("GET /api/me/games", pageOfGames(page), { keepPreviousData: true });
  if (!data || data.totals[list] === 0) return null;
  const pages = Math.ceil(data.totals[list] / PAGE);
  const turnTo = (next: number): void => url.set({ [list]: next === 1 ? null : String(next) });
  return (
    <section className="stack">
      <h2>{capitalise(list)}</h2>
      <ul className={styles.games} aria-label={capitalise(list)}>
        {data[list].map((game) => (
          <Row key={`${game.room}#${game.round}#${game.startedAt}`} game={game} />
        ))}
      </ul>
      {(pages > 1 || page > 1) && (
        <nav className="row apart" aria-label={`Pages of ${list} games`} data-repeats>
          <button disabled={page === 1} onClick={() => turnTo(Math.min(pages, page - 1))}>
            Newer
          </button>
          <span className="muted">
            Page {page} of {pages}
          </span>
          <button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
            Older
          </button>
        </nav>
      )}
    </section>
  );
}
