import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { nextPlayers } from "@/lib/room/members/seating";
import { humansAmong } from "@/lib/room/race/computers";
import { memberOf, type Room } from "@/lib/room/room";
import type { RoomProps } from "../../_play/context";
import { usePolled } from "../../_ui/hooks";
import { lazyComponent } from "../../_ui/lazy-component";
import { MemberName } from "../../_ui/name";
import { ExpectedTime } from "../../_widgets/expected-time";
import { CommandButton } from "../command-button";
import { ConnectionState, roomSubtitle } from "../game-bar";
import { AskName } from "../social/ask-name";
import { Chat } from "../social/chat";
import { FoldedInvite, InvitedBy, RoomInvite } from "../social/invite";
import { People } from "../social/people";
import { RoomOptionsButton } from "../social/room-options-button";
import { andComputers } from "./headlines";
import { ProvisionalNotice, StartButton } from "./provisional-notice";
import styles from "./race.module.css";
import { ResultsButton } from "./results-button";

const ReviewLink = lazyComponent(async () => (await import("../review/review-link")).ReviewLink);

/** The options that change how a round is played, to follow its difficulty. */
export function describeOptions({
  round,
  options: { surprise, limitMs, matchWins },
}: Room): string {
  const terms = [
    surprise && round === 1 && "surprise puzzle",
    limitMs !== null && `${formatTime(limitMs)} limit`,
    matchWins !== null && `first to ${pluralise(matchWins, "win")}`,
  ];
  return terms.map((term) => (term ? ` · ${term}` : "")).join("");
}

export function Lobby({ context }: RoomProps): ReactNode {
  const { connection, roomKey, visible } = context;
  const { room, me } = visible;
  const onTheLine = usePolled(() => {
    const players = nextPlayers(room, connection.now());
    return `${humansAmong(players).length}${andComputers(players)}`;
  }, 1000);
  const isHost = room.host === me;

  return (
    <main className={`page ${isHost ? "" : "narrow"} ${styles.lobby}`}>
      <div>
        <p className="eyebrow">
          {roomSubtitle(context)}
          {describeOptions(room)}
          <ExpectedTime level={room.difficulty} before=" · " />
        </p>
        <div className="row apart">
          <h1>{room.round === 1 ? "Race lobby" : "Rematch"}</h1>
          <ConnectionState context={context} />
        </div>
      </div>
      {!isHost && room.round === 1 && <InvitedBy context={context} />}
      <AskName />
      <div className="columns">
        {isHost && (
          <section className="card" aria-label="Invite your friends">
            <RoomInvite context={context} />
          </section>
        )}
        <div className="stack loose">
          <section className="stack">
            {isHost ? (
              <StartButton context={context} className={`primary ${styles.start}`} />
            ) : (
              <p className="notice">
                Waiting for{" "}
                {room.host === null ? "a host" : <MemberName visible={visible} id={room.host} />} to
                start.
              </p>
            )}
            <ProvisionalNotice context={context} />
            <h2>On the line: {onTheLine}</h2>
            <People context={context} />
            <div className="tiles">
              <RoomOptionsButton context={context}>
                {isHost ? "Options and handicaps" : "People and options"}
              </RoomOptionsButton>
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
            {!isHost && <FoldedInvite context={context} />}
          </section>
          <Chat context={context} />
        </div>
      </div>
    </main>
  );
}
