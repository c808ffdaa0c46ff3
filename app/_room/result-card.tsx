import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { rulesOf } from "@/lib/room/modes";
import { memberOf, wasHelped } from "@/lib/room/room";
import type { RoomProps } from "../_play/context";
import { lazyComponent } from "../_ui/lazy-component";
import { Avatar } from "../_ui/name";
import { hasReview, ReviewLink } from "./review/review-link";
import styles from "./room.module.css";

const ChallengeButton = lazyComponent(
  async () => (await import("./ghost/challenge-button")).ChallengeButton,
);

interface Props extends RoomProps {
  /** What went well. */
  readonly headline: string;
  /** The time to show, if the server has none yet. */
  readonly timeMs?: number;
  /** Takes the place of the player's avatar and time. */
  readonly picture?: ReactNode;
  /** Further links for the last row. */
  readonly others?: ReactNode;
  readonly children: ReactNode;
}

/** How a game ended. Every mode has this one card. */
export function ResultCard({
  context,
  headline,
  timeMs,
  picture,
  others,
  children,
}: Props): ReactNode {
  const { visible, roomKey } = context;
  const { room, me } = visible;
  const { finish, share } = memberOf(room, me) ?? {};
  const time = finish?.timeMs ?? timeMs;
  const { puzzle, canChallenge } = rulesOf(room);
  const details = [
    capitalise(room.difficulty),
    picture && time !== undefined && formatTime(time),
    finish && wasHelped(room, me) && "with help",
    room.ghost && finish?.repeat && "solved before",
  ];
  return (
    <section className={`card ${styles.result}`} aria-label="Result" data-result>
      <header className="stage">
        {!picture && (
          <span className={styles.face}>
            <Avatar visible={visible} id={me} />
          </span>
        )}
        <h2 aria-live="polite">{headline}</h2>
        {!picture && time !== undefined && <p className={styles.time}>{formatTime(time)}</p>}
        <p className="muted">{details.filter(Boolean).join(" · ")}</p>
        {picture}
      </header>
      <div className="stack">
        {children}
        <div className={`row ${styles.others}`}>
          {others}
          {/* A daily's own result decides when its replay is available. */}
          {hasReview(visible) && puzzle !== "day" && (
            <ReviewLink className="button" roomKey={roomKey} round={room.round}>
              Watch the replay
            </ReviewLink>
          )}
          {finish && share === 1 && canChallenge && <ChallengeButton context={context} />}
        </div>
      </div>
    </section>
  );
}
