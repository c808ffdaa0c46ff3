import type { ReactNode } from "react";
import { listed } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { peopleAmong } from "@/lib/room/computers";
import { championOf } from "@/lib/room/match";
import { isAround } from "@/lib/room/presence";
import { stillRacing } from "@/lib/room/quick-race";
import { type Member, memberOf, playersOf } from "@/lib/room/room";
import { sameDifficulty } from "@/lib/room/rounds";
import { labelOf } from "@/lib/room/visible-room";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import type { InRoom } from "../_play/context";
import { ChallengeResults } from "../_site/challenge-results";
import { KeepSafe } from "../_site/keep-safe";
import { Link } from "../_site/link";
import { useApi } from "../_site/use-api";
import { usePolled } from "../_ui/hooks";
import { isolated } from "../_ui/name";
import { CommandButton } from "./command-button";
import { Awaited } from "./race/awaited";
import { ResultsButton } from "./race/results-button";
import { Standings } from "./race/standings";
import { RaceNow } from "./race-now";
import { NextRound } from "./together/next-round";
import { ReportInRoom } from "./together/report";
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
  const { data } = useApi("GET /api/me/games", { limit: 1 });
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
      <KeepSafe />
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
      <Awaited context={context} />
      <NextRound context={context} label={championOf(room) ? "New match" : "Rematch"} />
      {room.endedAt !== null && <Standings context={context} />}
      {room.host === me && (
        <ResultsButton context={context} className="quiet muted">
          Download the results
        </ResultsButton>
      )}
    </>
  );
}

/** Those who are here and done go on together. Anybody else is left to finish, and holds nobody up. */
export function QuickNext({ context }: InRoom): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const others = peopleAmong(playersOf(room)).filter(({ id }) => id !== me);
  const racing = usePolled(
    () =>
      listed(stillRacing(room, connection.now()).map(({ id }) => isolated(labelOf(visible, id)))),
    1000,
  );
  const hasCompany = usePolled(
    () => others.some((other) => isAround(other, connection.now())),
    1000,
  );
  return (
    <>
      {racing === "" && hasCompany ? (
        <CommandButton context={context} className="primary" command={{ type: "rematch" }}>
          Race again
        </CommandButton>
      ) : (
        <RaceNow difficulty={sameDifficulty(room)}>Race again</RaceNow>
      )}
      {racing !== "" && <p className="muted">To stay together, wait for {racing} to finish.</p>}
      {room.endedAt !== null && <Standings context={context} />}
      <KeepSafe />
      <ReportInRoom context={context} />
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
