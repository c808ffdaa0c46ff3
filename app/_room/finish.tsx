import type { ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { rulesOf } from "@/lib/room/modes";
import { memberOf, wasHelped } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/visible-room";
import type { InRoom } from "../_play/context";
import { lazily } from "../_ui/lazily";
import { hasReview, ReviewLink } from "./review-link";
import styles from "./room.module.css";

const ChallengeButton = lazily(async () => (await import("./challenge")).ChallengeButton);

function headlineOf(visible: VisibleRoom): string {
  const { room, me } = visible;
  const { finish, gaveUp, tally } = memberOf(room, me) ?? {};
  if (!finish) return gaveUp ? "You gave up" : "The round is over";
  if (room.ghost)
    return finish.timeMs < room.ghost.timeMs ? "You beat the ghost" : "The ghost wins";
  const { hasPlaces, hasTeamBoard } = rulesOf(room);
  if (hasPlaces) return tally === null ? "Finished" : "Finished, unscored";
  return hasTeamBoard ? "Solved together" : "Solved";
}

/** Takes the pad's place once there is nothing left to play. */
export function Finish({ context, children }: InRoom & { children: ReactNode }): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const { finish, share } = memberOf(room, me) ?? {};
  // When a daily's review opens is for its own panel to say.
  const canReview = hasReview(visible) && rulesOf(room).puzzle !== "day";
  return (
    <section className={`card stack ${styles.finish}`} aria-label="Result">
      <div className="row apart">
        <div>
          <p className="eyebrow">
            {capitalised(room.difficulty)}
            {wasHelped(room, me) && ", with help"}
            {room.ghost && finish?.repeat && ", solved before"}
          </p>
          <h2>{headlineOf(visible)}</h2>
        </div>
        {finish && <p className={styles.time}>{formatTime(finish.timeMs)}</p>}
      </div>
      {children}
      <div className="tiles">
        {canReview && (
          <ReviewLink className="button" roomKey={context.roomKey} round={room.round}>
            Review and replay
          </ReviewLink>
        )}
        {finish && share === 1 && rulesOf(room).canChallenge && (
          <ChallengeButton context={context} />
        )}
      </div>
    </section>
  );
}
