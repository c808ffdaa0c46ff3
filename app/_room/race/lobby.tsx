import type { ReactNode } from "react";
import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { peopleAmong } from "@/lib/room/computers";
import { memberOf, type Room } from "@/lib/room/room";
import { nextPlayers } from "@/lib/room/seating";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom } from "../../_play/context";
import { ExpectedTime } from "../../_site/pace";
import { usePolled } from "../../_ui/hooks";
import { lazily } from "../../_ui/lazily";
import { Name } from "../../_ui/name";
import { ConnectionState, detailOf } from "../bar";
import { CommandButton } from "../command-button";
import { AskName } from "../together/ask-name";
import { Chat } from "../together/chat";
import { RoomInvite } from "../together/invite";
import { People } from "../together/people";
import { SheetButton } from "../together/sheet-button";
import { Awaited, StartButton } from "./awaited";
import { andComputers } from "./field";
import styles from "./race.module.css";
import { ResultsButton } from "./results-button";

const ReviewLink = lazily(async () => (await import("../review-link")).ReviewLink);

/** The options that change how a round is played, to follow its difficulty. */
export function termsOf({ round, options: { surprise, limitMs, matchWins } }: Room): string {
  const terms = [
    surprise && round === 1 && "surprise puzzle",
    limitMs !== null && `${formatTime(limitMs)} limit`,
    matchWins !== null && `first to ${counted(matchWins, "win")}`,
  ];
  return terms.map((term) => (term ? ` · ${term}` : "")).join("");
}

export function Lobby({ context }: InRoom): ReactNode {
  const { connection, roomKey, visible } = context;
  const { room, me } = visible;
  const onTheLine = usePolled(() => {
    const players = nextPlayers(room, connection.now());
    return `${peopleAmong(players).length}${andComputers(players)}`;
  }, 1000);
  const isHost = room.host === me;

  return (
    <main className={`page ${styles.lobby}`}>
      <div>
        <p className="eyebrow">
          {detailOf(context)}
          {termsOf(room)}
          <ExpectedTime level={room.difficulty} before=" · " />
        </p>
        <div className="row apart">
          <h1>{room.round === 1 ? "Race lobby" : "Rematch"}</h1>
          <ConnectionState context={context} />
        </div>
      </div>
      <AskName />
      <div className="columns">
        <section className="card" aria-label="Invite your friends">
          <RoomInvite context={context} />
        </section>
        <div className="stack loose">
          <section className="stack">
            {isHost ? (
              <StartButton context={context} className={`primary ${styles.start}`} />
            ) : (
              <p className="notice">
                Waiting for{" "}
                {room.host === null ? "a host" : <Name name={labelOf(visible, room.host)} />} to
                start.
              </p>
            )}
            <Awaited context={context} />
            <h2>On the line: {onTheLine}</h2>
            <People context={context} />
            <div className="tiles">
              <SheetButton context={context}>
                {isHost ? "Options and handicaps" : "People and options"}
              </SheetButton>
              {!isHost && memberOf(room, me)?.watching && (
                <CommandButton context={context} command={{ type: "watch", on: false }}>
                  Join the race
                </CommandButton>
              )}
              {room.round > 1 && (
                <ReviewLink className="button" roomKey={roomKey} round={room.round - 1}>
                  Review the last round
                </ReviewLink>
              )}
              {isHost && <ResultsButton context={context}>Download the results</ResultsButton>}
            </div>
          </section>
          <Chat context={context} />
        </div>
      </div>
    </main>
  );
}
