import { Maximize, X } from "lucide-react";
import type { ReactNode } from "react";
import { pathOf } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { useWakeLock } from "../../_play/use-wake-lock";
import { modeName } from "../../_text/mode-names";
import { ActionButton } from "../../_ui/button";
import { Clock, ConnectionState, roomSubtitle } from "../game-bar";
import { describeOptions } from "../race/lobby";
import { RaceControls, RaceScreen } from "./race-screen";
import styles from "./screen.module.css";
import { TeamScreen } from "./team-screen";

const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** A room on a television or a projector. It fills the window, and never scrolls. */
export function BigScreen({ context }: RoomProps): ReactNode {
  const { roomKey, visible } = context;
  const { room } = visible;
  const { isOneTeam } = modeOf(room);
  useWakeLock(true);
  return (
    <main className={styles.screen} data-theme="light">
      <div className={styles.top}>
        <h1>
          {modeName(room.mode)}{" "}
          <span>
            {roomSubtitle(context)}
            {describeOptions(room)}
          </span>
        </h1>
        {!isOneTeam && <RaceControls context={context} />}
        {room.startsAt !== null && (isOneTeam || room.endedAt === null) && (
          <div className={styles.clock}>
            <Clock context={context} />
          </div>
        )}
        <ConnectionState context={context} />
        {document.fullscreenEnabled && (
          <ActionButton
            className="quiet"
            aria-label={t("Full screen")}
            title={t("Full screen")}
            action={toggleFullScreen}
          >
            <Maximize />
          </ActionButton>
        )}
        <a
          className="button quiet"
          href={`${pathOf(roomKey)}?watch`}
          aria-label={t("Leave the big screen")}
          title={t("Leave the big screen")}
        >
          <X />
        </a>
      </div>
      {isOneTeam ? <TeamScreen context={context} /> : <RaceScreen context={context} />}
    </main>
  );
}
