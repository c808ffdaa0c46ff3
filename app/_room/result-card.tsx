import type { ReactNode } from "react";
import { modeOf } from "@/lib/room/modes";
import { memberOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import { ChallengeButton } from "./ghost/challenge-button";
import { type FrameProps, ResultFrame } from "./result-frame";
import { hasReview, ReviewLink } from "./review/review-link";
import styles from "./room.module.css";

/** How a game ended. Every mode has this one card. `others` are further links for its last row. */
export function ResultCard({
  others,
  children,
  ...frame
}: FrameProps & { others?: ReactNode }): ReactNode {
  const { context } = frame;
  const { visible, roomKey } = context;
  const { room, me } = visible;
  const { finish, share, team } = memberOf(room, me) ?? {};
  const { puzzle, canChallenge } = modeOf(room);
  return (
    <ResultFrame {...frame}>
      {children}
      <div className={`row ${styles.others}`}>
        {others}
        {/* A daily's own result decides when its replay is available. */}
        {hasReview(visible) && puzzle !== "day" && (
          <ReviewLink className="button" roomKey={roomKey} round={room.round}>
            {t("Watch the replay")}
          </ReviewLink>
        )}
        {finish && share === 1 && team === undefined && canChallenge && !room.options.gentle && (
          <ChallengeButton context={context} />
        )}
      </div>
    </ResultFrame>
  );
}
