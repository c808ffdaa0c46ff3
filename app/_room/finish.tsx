import { type ReactNode, useState } from "react";
import { capitalised } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import type { Challenge, Games, Leaderboard } from "@/lib/protocol/http";
import { formatKey, isShared } from "@/lib/room/key";
import { type Member, memberOf } from "@/lib/room/room";
import { mayEnd, sameDifficulty } from "@/lib/room/rounds";
import { standingsOf } from "@/lib/room/standings";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { reviewPath } from "../_site/review-path";
import { useLiveLeaderboard } from "../_site/use-live-leaderboard";
import { DIFFICULTY_NAMES, Select } from "../_ui/fields";
import { useApi, usePolled } from "../_ui/hooks";
import { Link } from "../_ui/link";
import { ChallengeButton, ChallengeResults } from "./challenge";
import type { RoomContext } from "./context";
import { DailyResult } from "./daily-result";
import styles from "./room.module.css";
import { Shares, Standings } from "./standings";

interface Props {
  readonly context: RoomContext;
}

function headlineOf({ visible }: RoomContext): string {
  const { room, me } = visible;
  const { finish, gaveUp } = memberOf(room, me) ?? {};
  if (!finish) return gaveUp ? "You gave up" : "The round is over";
  if (room.ghost)
    return finish.timeMs < room.ghost.timeMs ? "You beat the ghost" : "The ghost wins";
  const standings = standingsOf(visible);
  if (room.mode === "race" && standings.length > 1)
    return standings[0].id === me ? "You won" : "Finished";
  return room.mode === "coop" ? "Solved together" : "Solved";
}

function Rematch({ context: { connection, visible, state } }: Props): ReactNode {
  const { room, me } = visible;
  const member = memberOf(room, me);
  const [difficulty, setDifficulty] = useState(sameDifficulty(room));
  const isPresent = (id: string): boolean => state.attendees.some(({ player }) => player === id);
  const canEnd = usePolled(
    () => member !== undefined && mayEnd(room, member, connection.now(), isPresent),
    1000,
  );
  if (room.endedAt === null) {
    return canEnd ? (
      <button onClick={() => void connection.send({ type: "end" })}>
        End the round for everyone
      </button>
    ) : (
      <p className="muted">The others are still playing.</p>
    );
  }
  if (member?.role !== "player" && room.host !== me)
    return <p className="muted">The next round begins when a player asks for it.</p>;
  return (
    <div className="row tight">
      <Select
        label="Next difficulty"
        hideLabel
        options={DIFFICULTY_NAMES}
        value={difficulty}
        onChange={setDifficulty}
      />
      <button
        className="primary"
        onClick={() => void connection.send({ type: "rematch", difficulty })}
      >
        {room.mode === "race" ? "Rematch" : "Next puzzle"}
      </button>
    </div>
  );
}

function noteOn({ finish, helped }: Member, best: number | undefined): string {
  if (finish?.flagged) return "Too fast for a person, so no personal best.";
  if (best === undefined)
    return helped ? "Solve one unaided to set a personal best." : "Nicely done.";
  return best === finish?.timeMs ? "A personal best!" : `Your best is ${formatTime(best)}.`;
}

function SoloNext({ context: { visible } }: Props): ReactNode {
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

function DailyNext({
  context: {
    visible: { room },
    roomKey,
  },
}: Props): ReactNode {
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

function GhostNext({ context }: Props): ReactNode {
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

/** Takes the pad's place once there is nothing left to play. */
export function Finish({ context }: Props): ReactNode {
  const { visible, roomKey } = context;
  const { room, me } = visible;
  const { finish, helped } = memberOf(room, me) ?? {};
  const canReview = room.endedAt !== null && !room.ranked;
  return (
    <section className={`card stack ${styles.finish}`} aria-label="Result">
      <div className="row apart">
        <div>
          <p className="eyebrow">
            {capitalised(room.difficulty)}
            {helped && ", with help"}
          </p>
          <h2>{headlineOf(context)}</h2>
        </div>
        {finish && <p className={styles.time}>{formatTime(finish.timeMs)}</p>}
      </div>
      {room.mode === "race" && <Standings visible={visible} />}
      {room.mode === "coop" && <Shares visible={visible} />}
      {room.mode === "solo" && <SoloNext context={context} />}
      {room.mode === "daily" && <DailyNext context={context} />}
      {room.mode === "ghost" && <GhostNext context={context} />}
      {isShared(room.mode) && <Rematch context={context} />}
      <div className="tiles">
        {canReview && (
          <Link className="button" href={reviewPath(formatKey(roomKey), room.round)}>
            Review and replay
          </Link>
        )}
        {finish && room.mode !== "coop" && room.mode !== "daily" && (
          <ChallengeButton context={context} />
        )}
      </div>
    </section>
  );
}
