import { type ReactNode, useState } from "react";
import type { Challenge, Games, Leaderboard } from "@/lib/protocol/http";
import { formatTime } from "@/lib/room/clock";
import { formatKey, isShared } from "@/lib/room/key";
import { type Member, memberOf } from "@/lib/room/room";
import { mayEnd, sameDifficulty } from "@/lib/room/rounds";
import { standingsOf } from "@/lib/room/standings";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { capitalised } from "@/lib/sudoku/prose";
import { useLiveBoard } from "../_site/use-live-board";
import { reviewPath } from "../_site/review-path";
import { DIFFICULTY_NAMES, Select } from "../_ui/fields";
import { useApi, usePolled } from "../_ui/hooks";
import { Link } from "../_ui/link";
import { ChallengeButton, ChallengeResults } from "./challenge";
import { DailyResult } from "./daily-result";
import styles from "./room.module.css";
import { Shares, Standings } from "./standings";
import type { Table } from "./table";

interface Props {
  readonly table: Table;
}

function headlineOf({ sight }: Table): string {
  const { room, me } = sight;
  const { finish, gaveUp } = memberOf(room, me) ?? {};
  if (!finish) return gaveUp ? "You gave up" : "The round is over";
  if (room.ghost)
    return finish.timeMs < room.ghost.timeMs ? "You beat the ghost" : "The ghost wins";
  const standings = standingsOf(sight);
  if (room.mode === "race" && standings.length > 1)
    return standings[0].id === me ? "You won" : "Finished";
  return room.mode === "coop" ? "Solved together" : "Solved";
}

function Rematch({ table: { connection, sight, state } }: Props): ReactNode {
  const { room, me } = sight;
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

function SoloNext({ table: { sight } }: Props): ReactNode {
  const difficulty = sameDifficulty(sight.room);
  const harder = DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) + 1);
  const best = useApi<Games>("me/games").data?.bests.find(
    (each) => each.difficulty === difficulty,
  )?.timeMs;
  const member = memberOf(sight.room, sight.me);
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
  table: {
    sight: { room },
    roomKey,
  },
}: Props): ReactNode {
  const date = room.seed ?? roomKey.name;
  const { data, reload } = useApi<Leaderboard>(
    `daily/${room.difficulty}/${date}/leaderboard?limit=1`,
  );
  useLiveBoard(room.difficulty, date, reload, data?.total);
  return (
    <>
      {data && <DailyResult board={data} difficulty={room.difficulty} />}
      <Link className="button primary" href={`/daily?difficulty=${room.difficulty}&date=${date}`}>
        See the leaderboard
      </Link>
    </>
  );
}

function GhostNext({ table }: Props): ReactNode {
  const { data } = useApi<Challenge>(`challenges/${table.roomKey.name}`);
  return (
    <>
      {data && <ChallengeResults challenge={data} />}
      <Link className="button primary" href={`/solo/${sameDifficulty(table.sight.room)}`}>
        New puzzle
      </Link>
    </>
  );
}

/** Takes the pad's place once there is nothing left to play. */
export function Finish({ table }: Props): ReactNode {
  const { sight, roomKey } = table;
  const { room, me } = sight;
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
          <h2>{headlineOf(table)}</h2>
        </div>
        {finish && <p className={styles.time}>{formatTime(finish.timeMs)}</p>}
      </div>
      {room.mode === "race" && <Standings sight={sight} />}
      {room.mode === "coop" && <Shares sight={sight} />}
      {room.mode === "solo" && <SoloNext table={table} />}
      {room.mode === "daily" && <DailyNext table={table} />}
      {room.mode === "ghost" && <GhostNext table={table} />}
      {isShared(room.mode) && <Rematch table={table} />}
      <div className="tiles">
        {canReview && (
          <Link className="button" href={reviewPath(formatKey(roomKey), room.round)}>
            Review and replay
          </Link>
        )}
        {finish && room.mode !== "coop" && room.mode !== "daily" && (
          <ChallengeButton table={table} />
        )}
      </div>
    </section>
  );
}
