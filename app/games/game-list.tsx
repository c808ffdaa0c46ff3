import {
  Archive,
  ArchiveRestore,
  CalendarDays,
  Flag,
  type LucideIcon,
  Swords,
  User,
  Users,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { mutateApi } from "@/lib/client/identity";
import { pathOf } from "@/lib/links/key";
import type { Games } from "@/lib/protocol/http";
import { COMPUTER_AVATAR } from "@/lib/room/avatars";
import { type Mode, modeOf } from "@/lib/room/modes";
import { t } from "@/lib/words/words";
import { PatternPicture } from "../_board/silhouette";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { useToday } from "../_client/use-today";
import { Link } from "../_shell/link";
import { formatDay, formatShortLocalDay } from "../_text/dates";
import { describeHandicap } from "../_text/handicap";
import { describeProgress } from "../_text/progress";
import { ActionButton } from "../_ui/button";
import { levelName } from "../_ui/levels";
import { rich } from "../_ui/rich";
import { toast } from "../_ui/toast";
import { leaderboardPath } from "../_widgets/daily-result";
import { PeopleList } from "../_widgets/people-list";
import styles from "./games.module.css";

type List = keyof Games["totals"];
type Game = Games["finished"][number];

const PAGE = 20;
const LAST_PAGE = 1_000_000;

export const pageOfGames = (page: number): { offset: number; limit: number } => ({
  offset: PAGE * (page - 1),
  limit: PAGE,
});

const reviewPath = (room: string, round: number, as?: string): string =>
  `/review?room=${encodeURIComponent(room)}&round=${round}${as === undefined ? "" : `&as=${as}`}`;

const ICONS: Readonly<Record<Mode, LucideIcon>> = {
  solo: User,
  race: Flag,
  coop: Users,
  daily: CalendarDays,
  ghost: Swords,
  quick: Zap,
};

/** A game is named by its people, or else by its kind. */
function Title({ game: { mode, others, seed } }: { game: Game }): ReactNode {
  const { isOneTeam, hasPlaces, puzzle } = modeOf({ mode });
  if (others && others.total > 0 && others.named.every(({ avatar }) => avatar === COMPUTER_AVATAR))
    return t("Race with computers");
  if (others && others.total > 0)
    return (
      <>
        {isOneTeam
          ? rich("Together with {people}", { people: <PeopleList people={others} /> })
          : rich("Race with {people}", { people: <PeopleList people={others} /> })}
      </>
    );
  if (puzzle === "day" && seed !== null) return t("Daily of {day}", { day: formatDay(seed) });
  if (puzzle === "recording") return t("A friend’s challenge");
  if (isOneTeam) return t("A shared grid");
  return hasPlaces ? t("A race") : t("On my own");
}

async function putAway(room: string, undo: boolean): Promise<void> {
  await mutateApi("POST /api/me/put-away", { room, undo });
  toast(undo ? t("It is back under Unfinished.") : t("It is now under Put away."));
}

function Row({ game, list }: { game: Game; list: List }): ReactNode {
  const { room, round, mode, difficulty, seed, startedAt, timeMs, helped, share, roundOpen, as } =
    game;
  const { isShared, puzzle } = modeOf({ mode });
  const isReviewed = as !== undefined || (timeMs !== null && isShared && !roundOpen);
  const daily = useToday(isReviewed && puzzle === "day").data;
  const isClosed = daily?.inPlay.some(
    (each) => each.date === seed && each.difficulty === difficulty,
  );
  // A daily's review opens only once its leaderboard has closed.
  const review = isClosed ? leaderboardPath(difficulty, seed ?? "") : reviewPath(room, round, as);
  const Icon = ICONS[mode];
  return (
    <li>
      <Link href={isReviewed ? review : pathOf(room)}>
        {game.pattern ? (
          <PatternPicture pattern={game.pattern} />
        ) : (
          <Icon className={styles.icon} />
        )}
        <b>
          <Title game={game} />
        </b>
        <span className="muted">
          {levelName(difficulty)} · {formatShortLocalDay(startedAt)}
          {game.pattern && ` · ${describeProgress(game.pattern)}`}
          {!isShared && puzzle === "seed" && seed !== null && (
            <>
              {" "}
              · <bdi translate="no">{seed}</bdi>
            </>
          )}
          {puzzle === "day" && round > 1 && ` · ${t("practice")}`}
          {helped && ` · ${t("with help")}`}
          {game.inTeam && ` · ${t("in a team")}`}
          {share !== undefined && ` · ${describeHandicap(share)}`}
        </span>
        <strong>{timeMs === null ? t("Resume") : formatTime(timeMs)}</strong>
      </Link>
      {list !== "finished" && (
        <ActionButton
          className="quiet"
          aria-label={list === "putAway" ? t("Bring back") : t("Put away")}
          title={list === "putAway" ? t("Bring back") : t("Put away")}
          action={() => putAway(room, list === "putAway")}
        >
          {list === "putAway" ? <ArchiveRestore /> : <Archive />}
        </ActionButton>
      )}
    </li>
  );
}

export function GameList({ list, label }: { list: List; label: string }): ReactNode {
  const url = useUrlState();
  const page = Math.min(LAST_PAGE, Math.max(1, url.count(list) ?? 1));
  const { data } = useApi("GET /api/me/games", pageOfGames(page), { keepPreviousData: true });
  if (!data) return null;
  if (data.totals[list] === 0) return <p className="muted">{t("No games here.")}</p>;
  const pages = Math.ceil(data.totals[list] / PAGE);
  const turnTo = (next: number): void => url.set({ [list]: next === 1 ? null : String(next) });
  return (
    <section className="stack">
      <ul className={styles.games} aria-label={label}>
        {data[list].map((game) => (
          <Row key={`${game.room}#${game.round}#${game.startedAt}`} game={game} list={list} />
        ))}
      </ul>
      {(pages > 1 || page > 1) && (
        <nav className="row apart" aria-label={t("Pages of games")} data-repeats>
          <button disabled={page === 1} onClick={() => turnTo(Math.min(pages, page - 1))}>
            {t("Newer")}
          </button>
          <span className="muted">{t("Page {page} of {pages}", { page, pages })}</span>
          <button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
            {t("Older")}
          </button>
        </nav>
      )}
    </section>
  );
}
