import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Challenge } from "@/lib/protocol/http";
import { startOf } from "@/lib/room/clock";
import { Veil } from "../_board/board";
import { useApi, usePolled } from "../_ui/hooks";
import { Name } from "../_ui/name";
import type { InRoom } from "./context";
import styles from "./room.module.css";

export function Countdown({ context: { connection, visible } }: InRoom): ReactNode {
  const start = startOf(visible.room, visible.me) ?? 0;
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

function Start({ context }: InRoom): ReactNode {
  return (
    <button className="primary" onClick={() => void context.connection.send({ type: "start" })}>
      Start
    </button>
  );
}

export function GhostIntro({ context }: InRoom): ReactNode {
  const { data } = useApi<Challenge>(`challenges/${context.roomKey.name}`);
  return (
    <>
      <h2>Race {data ? <Name name={data.name} /> : "a friend"}</h2>
      <p className="muted">
        They took {formatTime(context.visible.room.ghost?.timeMs ?? 0)}
        {data?.helped && ", with help"}. You will see their board fill, just as it did.
      </p>
      <Start context={context} />
    </>
  );
}

export function DailyIntro({ context }: InRoom): ReactNode {
  return (
    <>
      <h2>Ready?</h2>
      <p className="muted">
        The clock starts when you do, and never pauses. Only today’s puzzle is ranked, and you get
        one attempt.
      </p>
      <Start context={context} />
    </>
  );
}

export function Paused({ context }: InRoom): ReactNode {
  return (
    <Veil>
      <h2>Paused</h2>
      <button className="primary" onClick={() => void context.connection.send({ type: "resume" })}>
        Resume
      </button>
    </Veil>
  );
}
