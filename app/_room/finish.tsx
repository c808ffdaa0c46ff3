import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { rulesOf } from "@/lib/room/modes";
import { memberOf, wasHelped } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import type { RoomProps } from "../_play/context";
import { lazyComponent } from "../_ui/lazy-component";
import { hasReview, ReviewLink } from "./review/review-link";
import styles from "./room.module.css";

const ChallengeButton = lazyComponent(
  async () => (await import("./ghost/challenge-button")).ChallengeButton,
);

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
export function FinishCard({ context, children }: RoomProps & { children: ReactNode }): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const { finish, share } = memberOf(room, me) ?? {};
  // A daily's own panel decides when its review is available.
  const canReview = hasReview(visible) && rulesOf(room).puzzle !== "day";
  return (
    <section className={`card stack ${styles.finish}`} aria-label="Result">
      <div className="row apart">
        <div>
          <p className="eyebrow">
            {capitalise(room.difficulty)}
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
