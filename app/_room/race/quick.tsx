import type { ReactNode } from "react";
import { rulesOf } from "@/lib/room/modes";
import { gatheredAt } from "@/lib/room/quick-race";
import { nextPlayers } from "@/lib/room/seating";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom } from "../../_play/context";
import { Link } from "../../_site/link";
import { ExpectedTime } from "../../_site/pace";
import { usePolled } from "../../_ui/hooks";
import { colourOf, Name } from "../../_ui/name";
import { ConnectionState, detailOf } from "../bar";
import { AskName } from "../together/ask-name";
import { Reactions } from "../together/reactions";
import styles from "./race.module.css";

// A quick race's page shows all of these, so they load as one script.
export { Ambience } from "../together/ambience";
export { Rivals } from "./track";

/** A quick race's lobby, which nobody has to start. */
export function Gathering({ context }: InRoom): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const seconds = usePolled(() => Math.ceil((gatheredAt(room) - connection.now()) / 1000));
  const players = nextPlayers(room, connection.now());
  return (
    <main className={`page narrow ${styles.lobby}`}>
      <div className="row apart">
        <div>
          <p className="eyebrow">
            {detailOf(context)}
            <ExpectedTime level={room.difficulty} before=" · " />
          </p>
          <h1>Finding rivals</h1>
        </div>
        <ConnectionState context={context} />
      </div>
      <ol className={styles.lanes} aria-label="Lanes">
        {Array.from({ length: rulesOf(room).lanes }, (_, lane) => {
          const player = players.at(lane);
          return player ? (
            <li key={player.id} data-seat={colourOf(player.seat)}>
              <Name name={labelOf(visible, player.id)} seat={player.seat} />
              {player.id === me && <span className="muted">you</span>}
            </li>
          ) : (
            <li key={lane} className="muted">
              Open
            </li>
          );
        })}
      </ol>
      <p role="timer">
        {seconds > 0 ? `Computers take the open lanes in ${seconds}…` : "To your marks…"}
      </p>
      <AskName />
      <div className="row apart">
        <Reactions context={context} />
        <Link className="button quiet" href="/">
          Leave
        </Link>
      </div>
    </main>
  );
}

export function QuickSide({ context }: InRoom): ReactNode {
  return (
    <>
      <Reactions context={context} />
      {context.visible.room.endedAt !== null && <AskName />}
    </>
  );
}
