import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { areTeammates } from "@/lib/room/race/places";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { useNotifications } from "../../_play/use-notifications";
import { useMoment } from "../../_ui/hooks";
import { Face, Name } from "../../_ui/name";
import { entrantOf } from "../race/entrants";
import { shownLanes } from "../race/track";
import styles from "./screen.module.css";

const ON_STAGE_MS = 2800;

/** Whoever has just finished takes the middle of the screen for a moment. */
export function FinishStage({ context: { connection, visible } }: RoomProps): ReactNode {
  const [id, show] = useMoment<PlayerId>(ON_STAGE_MS);
  useNotifications(connection, (notification) => {
    if (notification.type === "event" && notification.event.type === "solved")
      show(notification.event.member);
  });
  const member = memberOf(visible.room, id);
  const { finish, place } = member ?? {};
  if (!member || !finish || !place) return null;
  if (!shownLanes(visible).some((lane) => areTeammates(lane.member, member))) return null;
  const entrant = entrantOf(visible, member);
  return (
    <div key={id} className={styles.finisher} data-medal={place} data-finisher aria-hidden>
      <Face {...entrant} />
      <p>
        <Name name={entrant.name} />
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
