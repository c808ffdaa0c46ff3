import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Challenge, Games, Leaderboard } from "@/lib/protocol/http";
import { type Member, memberOf } from "@/lib/room/room";
import { sameDifficulty } from "@/lib/room/rounds";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { useLiveLeaderboard } from "../_site/use-live-leaderboard";
import { useApi } from "../_ui/hooks";
import { Link } from "../_ui/link";
import { ChallengeResults } from "./challenge";
import type { InRoom } from "./context";
import { DailyResult } from "./daily-result";

/* What follows a game that was played alone. */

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
  const best = useApi<Games>("me/games").data?.bests.find(
    (each) => each.difficulty === difficulty,
  )?.timeMs;
  const member = memberOf(visible.room, visible.me);
  return (
    <>
      <p className="muted">{member && noteOn(member, best)}</p>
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

export function DailyNext({
  context: {
    visible: { room },
    roomKey,
  },
}: InRoom): ReactNode {
  const date = room.seed ?? roomKey.name;
  const { data, reload } = useApi<Leaderboard>(
    `daily/${room.difficulty}/${date}/leaderboard?limit=1`,
  );
  useLiveLeaderboard(room.difficulty, date, reload, data?.total);
  return (
    <>
      {data && <DailyResult leaderboard={data} difficulty={room.difficulty} />}
      <Link className="button primary" href={`/daily?difficulty=${room.difficulty}&date=${date}`}>
        See the leaderboard
      </Link>
    </>
  );
}

export function GhostNext({ context }: InRoom): ReactNode {
  const { data } = useApi<Challenge>(`challenges/${context.roomKey.name}`);
  return (
    <>
      {data && <ChallengeResults challenge={data} />}
      <Link className="button primary" href={`/solo/${sameDifficulty(context.visible.room)}`}>
        New puzzle
      </Link>
    </>
  );
}
