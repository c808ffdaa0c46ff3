import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import type { Daily } from "@/lib/protocol/http";
import { DAILY_DIFFICULTIES, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { memberOf } from "@/lib/room/room";
import { mayPractise } from "@/lib/room/rounds";
import { type Difficulty, isDifficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { useApi } from "../../_client/use-api";
import { useLiveLeaderboard } from "../../_client/use-live-leaderboard";
import { useToday } from "../../_client/use-today";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { levelInSentence } from "../../_ui/levels";
import { ClubPlaces } from "../../_widgets/club-places";
import { DailyResult, leaderboardPath } from "../../_widgets/daily-result";
import { RecoveryKeyReminder, STREAK_WORTH_KEEPING } from "../../_widgets/recovery-key-reminder";
import { CommandButton } from "../command-button";
import { ResultCard } from "../result-card";
import { ReviewLink } from "../review/review-link";

/** The next of today's that is still to be played: the featured one, or a harder one, or else an easier. */
function nextAfter(difficulty: Difficulty, { results, unsolved }: Daily): Difficulty | undefined {
  const spent = [...results, ...unsolved.filter(({ gaveUp }) => gaveUp)];
  const from = DAILY_DIFFICULTIES.indexOf(difficulty) + 1;
  return [
    FEATURED_DIFFICULTY,
    ...DAILY_DIFFICULTIES.slice(from),
    ...DAILY_DIFFICULTIES.slice(0, from),
  ].find((next) => !spent.some((each) => each.difficulty === next));
}

function headlineOf(isSolved: boolean, daily: Daily | undefined, date: Day): string {
  if (!isSolved) return t("Good try");
  return daily?.today === date && daily.streak > 1
    ? t("{count, plural, one {# day} other {# days}} in a row!", { count: daily.streak })
    : t("Solved!");
}

export function DailyResultPanel({ context }: RoomProps): ReactNode {
  const { roomKey, visible } = context;
  const { room, me } = visible;
  const difficulty = isDifficulty(room.difficulty) ? room.difficulty : FEATURED_DIFFICULTY;
  const date = roomKey.name;
  const leaderboard = useApi("GET /api/daily/:difficulty/:date/leaderboard", {
    difficulty,
    date,
    limit: 1,
  });
  useLiveLeaderboard({ difficulty, date }, { limit: 1 }, (update) =>
    leaderboard.set(update.leaderboard),
  );
  const daily = useToday().data;
  const isInPlay = daily?.inPlay.some(
    (each) => each.date === date && each.difficulty === difficulty,
  );
  const next = daily && nextAfter(difficulty, daily);
  const isSolved = Boolean(memberOf(room, me)?.finish);
  const others = (
    <>
      <Link className="button" href={leaderboardPath(difficulty, date)}>
        {t("See the leaderboard")}
      </Link>
      {next && (
        <Link className="button" href={`/daily/${next}/today`}>
          {next === FEATURED_DIFFICULTY
            ? t("Next: today’s puzzle")
            : t("Next: today’s {level}", { level: levelInSentence(next) })}
        </Link>
      )}
      {isInPlay === false && (
        <ReviewLink className="button" roomKey={roomKey} round={room.round}>
          {t("Watch the replay")}
        </ReviewLink>
      )}
    </>
  );
  return (
    <ResultCard context={context} headline={headlineOf(isSolved, daily, date)} others={others}>
      {leaderboard.data && <DailyResult leaderboard={leaderboard.data} difficulty={difficulty} />}
      <ClubPlaces difficulty={difficulty} date={date} />
      {mayPractise(room) && (
        <CommandButton context={context} command={{ type: "rematch" }}>
          {t("Practise it, unranked")}
        </CommandButton>
      )}
      {/* Only the solve that makes a streak worth keeping asks. The daily's own page goes on offering. */}
      {isSolved && daily?.streak === STREAK_WORTH_KEEPING && daily.results.length === 1 && (
        <RecoveryKeyReminder streak={daily.streak} />
      )}
      {isInPlay && <p className="muted centred">{t("Replay available tomorrow")}</p>}
    </ResultCard>
  );
}
