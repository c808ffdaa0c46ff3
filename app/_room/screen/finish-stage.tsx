import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { useNotifications } from "../../_play/use-notifications";
import { useMoment } from "../../_ui/hooks";
import { Avatar, Name } from "../../_ui/name";
import styles from "./screen.module.css";

const ON_STAGE_MS = 2800;

/** Whoever has just finished takes the middle of the screen for a moment. */
export function FinishStage({ context: { connection, visible } }: RoomProps): ReactNode {
  const [id, show] = useMoment<PlayerId>(ON_STAGE_MS);
  useNotifications(connection, (notification) => {
    if (notification.type === "event" && notification.event.type === "solved")
      show(notification.event.member);
  });
  const { finish, place } = memberOf(visible.room, id) ?? {};
  if (id === null || !finish || !place) return null;
  return (
    <div key={id} className={styles.finisher} data-medal={place} data-finisher aria-hidden>
      <Avatar visible={visible} id={id} />
      <p>
        <Name name={labelOf(visible, id)} />
        <span>
          {place <= 3
            ? t("{place} in {time}!", {
                place: formatOrdinal(place),
                time: formatTime(finish.timeMs),
              })
            : t("Solved in {time}!", { time: formatTime(finish.timeMs) })}
        </span>
      </p>
    </div>
  );
}
