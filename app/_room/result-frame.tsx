import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { memberOf, wasHelped } from "@/lib/room/room";
import { formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../_play/context";
import { levelName } from "../_ui/levels";
import { Avatar } from "../_ui/name";
import styles from "./room.module.css";

export interface FrameProps extends RoomProps {
  /** What went well. */
  readonly headline: string;
  /** The time to show, if the server has none yet. */
  readonly timeMs?: number;
  /** Takes the place of the player's avatar and time. */
  readonly picture?: ReactNode;
  readonly children: ReactNode;
}

/** The result card without its links, which is all that there is with no network. */
export function ResultFrame({
  context,
  headline,
  timeMs,
  picture,
  children,
}: FrameProps): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const { finish, place = null } = memberOf(room, me) ?? {};
  const time = finish?.timeMs ?? timeMs;
  const details = [
    levelName(room.difficulty),
    place !== null && place > 3 && finish && !room.options.gentle && formatOrdinal(place),
    picture && time !== undefined && formatTime(time),
    time !== undefined && wasHelped(room, me) && t("with help"),
    room.ghost && finish?.repeat && t("solved before"),
  ];
  return (
    <section className={`card ${styles.result}`} aria-label={t("Result")} data-result>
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
      <div className="stack">{children}</div>
    </section>
  );
}
