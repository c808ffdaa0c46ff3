import type { ReactNode } from "react";
import type { Challenge } from "@/lib/protocol/http";
import { formatTime, startOf } from "@/lib/room/clock";
import { Veil } from "../_board/board";
import { useApi, usePolled } from "../_ui/hooks";
import { Name } from "../_ui/name";
import styles from "./room.module.css";
import type { Table } from "./table";

function Countdown({ table: { connection, sight } }: { table: Table }): ReactNode {
  const start = startOf(sight.room, sight.me) ?? 0;
  const seconds = usePolled(() => Math.max(0, Math.ceil((start - connection.now()) / 1000)), 25);
  if (seconds === 0) return null;
  return (
    <>
      <p className={styles.countdown} role="timer">
        {seconds > 59 ? formatTime(1000 * seconds) : seconds}
      </p>
      <p className="muted">{seconds > 3 ? "Others have a head start" : "Get ready"}</p>
    </>
  );
}

function Start({ table }: { table: Table }): ReactNode {
  return (
    <button className="primary" onClick={() => void table.connection.send({ type: "start" })}>
      Start
    </button>
  );
}

function GhostStart({ table }: { table: Table }): ReactNode {
  const { data } = useApi<Challenge>(`challenges/${table.roomKey.name}`);
  return (
    <>
      <h2>Race {data ? <Name name={data.name} /> : "a friend"}</h2>
      <p className="muted">
        They took {formatTime(table.sight.room.ghost?.timeMs ?? 0)}. You will see their board fill,
        just as it did.
      </p>
      <Start table={table} />
    </>
  );
}

/** What stands in the board's place, if anything does. */
export function veilFor(table: Table): ReactNode {
  const { room } = table.sight;
  if (room.pausedAt !== null) {
    return (
      <Veil>
        <h2>Paused</h2>
        <button className="primary" onClick={() => void table.connection.send({ type: "resume" })}>
          Resume
        </button>
      </Veil>
    );
  }
  if (room.givens !== null) return null;
  if (room.startsAt !== null)
    return (
      <Veil>
        <Countdown table={table} />
      </Veil>
    );
  if (room.mode === "ghost")
    return (
      <Veil>
        <GhostStart table={table} />
      </Veil>
    );
  return (
    <Veil>
      <h2>Ready?</h2>
      <p className="muted">
        The clock starts when you do, and never pauses. Only today’s puzzle is ranked, and you get
        one attempt.
      </p>
      <Start table={table} />
    </Veil>
  );
}
