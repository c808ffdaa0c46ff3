import { type ReactNode, useState } from "react";
import { pathOf } from "@/lib/room/key";
import { memberOf } from "@/lib/room/room";
import { nextPlayers } from "@/lib/room/seating";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom } from "../_play/context";
import { NameForm } from "../_site/name-form";
import { usePolled } from "../_ui/hooks";
import { Invite } from "../_ui/invite";
import { lazily } from "../_ui/lazily";
import { Name } from "../_ui/name";
import { ConnectionState, detailOf } from "./bar";
import { Chat } from "./chat";
import { CommandButton } from "./command-button";
import { DealForm } from "./deal-form";
import { HostOptions, Roster } from "./people";
import { PrivateRoomButton } from "./private-room-button";
import styles from "./room.module.css";

const ReviewLink = lazily(async () => (await import("./review-link")).ReviewLink);

export function Lobby({ context }: InRoom): ReactNode {
  const { connection, roomKey, visible } = context;
  const { room, me } = visible;
  const onTheLine = usePolled(() => nextPlayers(room, connection.now()).length, 1000);
  const [wantsHeadStarts, setWantsHeadStarts] = useState(false);
  const isWatching = memberOf(room, me)?.role !== "player";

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
            <h2>On the line: {onTheLine}</h2>

            {room.host === me ? (
              <CommandButton
                context={context}
                className={`primary ${styles.big}`}
                command={{ type: "start" }}
              >
                Start the race
              </CommandButton>
            ) : (
              <p className="notice">
                Waiting for{" "}
                {room.host === null ? "a host" : <Name name={labelOf(visible, room.host)} />} to
                start.
              </p>
            )}
            <Roster
              context={context}
              withHeadStarts={
                wantsHeadStarts || room.members.some(({ headStartMs }) => headStartMs > 0)
              }
            />
            <div className="row apart">
              {room.host === me && room.members.length > 1 && (
                <button
                  className="quiet"
                  aria-pressed={wantsHeadStarts}
                  onClick={() => setWantsHeadStarts(!wantsHeadStarts)}
                >
                  Head starts
                </button>
              )}
              <CommandButton
                context={context}
                className="quiet"
                command={{ type: "watch", on: !isWatching }}
              >
                {isWatching ? "Join the race" : "Just watch"}
              </CommandButton>
              {room.round > 1 && (
                <ReviewLink roomKey={roomKey} round={room.round - 1}>
                  Review the last round
                </ReviewLink>
              )}
            </div>
          </section>
        </div>
        <div className="stack loose">
          <NameForm />
          <DealForm context={context} />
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
