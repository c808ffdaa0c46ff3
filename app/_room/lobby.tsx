import { type ReactNode, useState } from "react";
import { formatKey, pathOf } from "@/lib/room/key";
import { memberOf, playersOf } from "@/lib/room/room";
import { NameForm } from "../_site/name-form";
import { reviewPath } from "../_site/review-path";
import { Invite } from "../_ui/invite";
import { Link } from "../_ui/link";
import { Name } from "../_ui/name";
import { ConnectionState, detailOf } from "./bar";
import { PrivateRoomButton } from "./barred";
import { Chat } from "./chat";
import type { RoomContext } from "./context";
import { HostOptions, Roster } from "./people";
import styles from "./room.module.css";
import { SeedForm } from "./seed-form";

export function Lobby({ context }: { context: RoomContext }): ReactNode {
  const { connection, roomKey, visible } = context;
  const { room, me } = visible;
  const host = memberOf(room, room.host ?? "");
  const [wantsHeadStarts, setWantsHeadStarts] = useState(false);
  const isWatching = memberOf(room, me)?.role !== "player";
  const isAlone = room.members.length === 1 && room.round === 1;
  return (
    <main className="page">
      <div className="row apart">
        <div>
          <p className="eyebrow">
            {detailOf(context)}
            {room.options.surprise && room.round === 1 && " · surprise puzzle"}
          </p>
          <h1>{room.round === 1 ? "Race lobby" : "Rematch"}</h1>
        </div>
        <ConnectionState context={context} />
      </div>
      <div className="columns">
        <div className="stack loose">
          <section className="card stack">
            <h2>Invite your friends</h2>
            <Invite path={pathOf(roomKey)} text="Race me at sudoku!" />
          </section>
          <section className="card stack">
            <h2>On the line: {playersOf(room).length}</h2>

            {room.host === me ? (
              <button
                className={`primary ${styles.big}`}
                onClick={() => void connection.send({ type: "start" })}
              >
                Start the race
              </button>
            ) : (
              <p className="notice">
                Waiting for {host ? <Name name={host.name} /> : "a host"} to start.
              </p>
            )}
            <Roster
              context={context}
              withHeadStarts={
                wantsHeadStarts || room.members.some(({ headStartMs }) => headStartMs > 0)
              }
            />
            <div className="row apart">
              {room.host === me && !isAlone && (
                <button
                  className="quiet"
                  aria-pressed={wantsHeadStarts}
                  onClick={() => setWantsHeadStarts(!wantsHeadStarts)}
                >
                  Head starts
                </button>
              )}
              <button
                className="quiet"
                onClick={() => void connection.send({ type: "watch", on: !isWatching })}
              >
                {isWatching ? "Join the race" : "Just watch"}
              </button>
              {room.round > 1 && (
                <Link href={reviewPath(formatKey(roomKey), room.round - 1)}>
                  Review the last round
                </Link>
              )}
            </div>
          </section>
        </div>
        <div className="stack loose">
          <NameForm />
          {isAlone && <SeedForm roomKey={roomKey} />}
          <HostOptions context={context} />
          <Chat context={context} />
          {room.host !== me && roomKey.code === undefined && (
            <div className="stack">
              <p className="muted">
                Not the people you expected? Others may be using the same seed.
              </p>
              <PrivateRoomButton roomKey={roomKey} />
            </div>
          )}
        </div>
      </div>
    </main>
  );
}
