import { type ReactNode, useState } from "react";
import { memberOf } from "@/lib/room/room";
import { mayEnd, sameDifficulty } from "@/lib/room/rounds";
import { hasFreeSeat } from "@/lib/room/seating";
import { DIFFICULTY_NAMES, Select } from "../_ui/fields";
import { usePolled } from "../_ui/hooks";
import type { InRoom } from "./context";

/** Ends the round for whoever may, by the server's own rule. Others see the `children`. */
export function EndRound({ context, children }: InRoom & { children?: ReactNode }): ReactNode {
  const { connection, visible, confirm } = context;
  const member = memberOf(visible.room, visible.me);
  const canEnd = usePolled(
    () => member !== undefined && mayEnd(visible.room, member, connection.now()),
    1000,
  );
  const ask = (): void =>
    confirm({
      title: "End the round?",
      text: "It ends for everyone, finished or not.",
      yes: "End the round",
      onYes: () => void connection.send({ type: "end" }),
    });
  return canEnd ? <button onClick={ask}>End the round for everyone</button> : children;
}

/** The way from a shared room's result to its next puzzle. */
export function NextRound({ context, label }: InRoom & { label: string }): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const [difficulty, setDifficulty] = useState(sameDifficulty(room));
  if (room.endedAt === null) {
    return (
      <EndRound context={context}>
        <p className="muted">The others are still playing.</p>
      </EndRound>
    );
  }
  if (memberOf(room, me)?.role !== "player" && room.host !== me) {
    return (
      <>
        <p className="muted">The next round begins when a player asks for it.</p>
        <JoinIn context={context} />
      </>
    );
  }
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
        {label}
      </button>
    </div>
  );
}

/** Lets a spectator play: now if there is a seat, or else next round. */
export function JoinIn({ context: { connection, visible } }: InRoom): ReactNode {
  const canPlayNow = usePolled(() => hasFreeSeat(visible.room, connection.now()), 1000);
  if (!canPlayNow && !memberOf(visible.room, visible.me)?.watching) return null;
  return (
    <button className="primary" onClick={() => void connection.send({ type: "watch", on: false })}>
      {canPlayNow ? "Join in" : "Play the next round"}
    </button>
  );
}
