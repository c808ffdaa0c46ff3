import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { rulesOf } from "@/lib/room/modes";
import { boardOf, isDone, looksSolved, memberOf } from "@/lib/room/room";
import { sameDifficulty } from "@/lib/room/rounds";
import { elapsedOf } from "@/lib/room/time/clock";
import type { RoomContext, RoomProps } from "../_play/context";
import { Link } from "../_shell/link";
import styles from "./room.module.css";

/** Whether the player has solved the board, and the site has yet to hear of it. */
export function isFinishPending({ state, visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  const isCutOff = state.waiting > 0 && (state.status !== "online" || state.isLate);
  return isCutOff && member !== undefined && !isDone(member) && looksSolved(room, me);
}

/** It is not lazy, since it is needed just when no script can be loaded. */
export function PendingFinish({ context: { visible } }: RoomProps): ReactNode {
  const { room, me } = visible;
  const { clock, canPause } = rulesOf(room);
  const isTimedByArrival = clock === "arrival";
  return (
    <section className={`card stack ${styles.finish}`} aria-label="Result">
      <div className="row apart">
        <div>
          <p className="eyebrow">{capitalise(room.difficulty)}</p>
          <h2>Solved</h2>
        </div>
        {!isTimedByArrival && (
          <p className={styles.time}>
            {formatTime(elapsedOf(room, me, boardOf(room, me).movedAt))}
          </p>
        )}
      </div>
      <p className="muted" role="status">
        {isTimedByArrival
          ? "Your time is taken when the last move reaches the site."
          : "It is safe on this device, and goes on your record when the site has it."}
      </p>
      {canPause && (
        <Link className="button primary" href={`/solo/${sameDifficulty(room)}`}>
          New puzzle
        </Link>
      )}
    </section>
  );
}
