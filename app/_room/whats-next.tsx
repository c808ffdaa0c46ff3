import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { championOf } from "@/lib/room/match";
import { type Member, memberOf } from "@/lib/room/room";
import { mayPractise, sameDifficulty } from "@/lib/room/rounds";
import { DIFFICULTIES, isGrade } from "@/lib/sudoku/difficulty";
import type { InRoom } from "../_play/context";
import { ChallengeResults } from "../_site/challenge-results";
import { DailyResult, leaderboardPath } from "../_site/daily-result";
import { Link } from "../_site/link";
import { useApi } from "../_site/use-api";
import { useLiveLeaderboard } from "../_site/use-live-leaderboard";
import { CommandButton } from "./command-button";
import { downloadResults } from "./race/results-file";
import { Standings, Unsettled } from "./race/standings";
import { ReviewLink } from "./review-link";
import { NextRound } from "./together/next-round";
import { TeamEffort } from "./together/team-effort";

/* What follows a finished game, by mode. */

export { Overview } from "./race/overview";

function noteOn({ finish, helped }: Member, best: number | undefined): string {
  if (finish?.flagged) return "Too fast for a person, so no personal best.";
  if (finish?.repeat) return "You had solved this one before, so no personal best.";
  if (best === undefined)
    return helped ? "Solve one unaided to set a personal best." : "Nicely done.";
  return best === finish?.timeMs && !helped
    ? "A personal best!"
    : `Your best is ${formatTime(best)}.`;
}

export function SoloNext({ context: { visible } }: InRoom): ReactNode {
  const difficulty = sameDifficulty(visible.room);
  const harder = DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) + 1);
  const { data } = useApi("GET /api/me/games", {});
  const best = data?.bests.find((each) => each.difficulty === difficulty)?.timeMs;
  const member = memberOf(visible.room, visible.me);
  return (
    <>
      <p className="muted">{member && data ? noteOn(member, best) : "\u00a0"}</p>
      <div className="tiles">
        <Link className="button primary" href={`/solo/${difficulty}`}>
          New puzzle
        </Link>
        {harder && (
          <Link className="button" href={`/solo/${harder}`}>
            Try {harder}
          </Link>
        )}
      </div>
    </>
  );
}

export function DailyNext({ context }: InRoom): ReactNode {
  const { roomKey, visible } = context;
  const { room } = visible;
  const [difficulty, date] = [
    isGrade(room.difficulty) ? room.difficulty : "easy",
    roomKey.name,
  ] as const;
  const leaderboard = useApi("GET /api/daily/:difficulty/:date/leaderboard", {
    difficulty,
    date,
    limit: 1,
  });
  useLiveLeaderboard({ difficulty, date }, { limit: 1 }, (pushed) =>
    leaderboard.take(pushed.leaderboard),
  );
  const inPlay = useApi("GET /api/daily", {}).data?.inPlay;
  const isInPlay = inPlay?.some((each) => each.date === date && each.difficulty === difficulty);
  return (
    <>
      {leaderboard.data && <DailyResult leaderboard={leaderboard.data} difficulty={difficulty} />}
      <Link className="button primary" href={leaderboardPath(difficulty, date)}>
        See the leaderboard
      </Link>
      {mayPractise(room) && (
        <CommandButton context={context} command={{ type: "rematch" }}>
          Practise it, unranked
        </CommandButton>
      )}
      {isInPlay && <p className="muted">Its review opens when the leaderboard has closed.</p>}
      {isInPlay === false && (
        <ReviewLink className="button" roomKey={roomKey} round={room.round}>
          Review and replay
        </ReviewLink>
      )}
    </>
  );
}

export function GhostNext({ context }: InRoom): ReactNode {
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  return (
    <>
      {data && <ChallengeResults challenge={data} />}
      <Link className="button primary" href={`/solo/${sameDifficulty(context.visible.room)}`}>
        New puzzle
      </Link>
    </>
  );
}

export function RaceNext({ context }: InRoom): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  return (
    <>
      <NextRound context={context} label={championOf(room) ? "New match" : "Rematch"} />
      {room.endedAt === null ? <Unsettled context={context} /> : <Standings context={context} />}
      {room.host === me && room.endedAt !== null && (
        <button className="quiet muted" onClick={() => downloadResults(visible)}>
          Download the results
        </button>
      )}
    </>
  );
}

export function TeamNext({ context }: InRoom): ReactNode {
  return (
    <>
      <TeamEffort visible={context.visible} />
      <NextRound context={context} label="Next puzzle" />
    </>
  );
}
