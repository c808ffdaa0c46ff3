import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { startOf } from "@/lib/room/time/clock";
import { t } from "@/lib/words/words";
import { BoardCover } from "../_board/board";
import type { RoomProps } from "../_play/context";
import { usePolled } from "../_ui/hooks";
import styles from "./room.module.css";

export function Countdown({ context: { connection, visible } }: RoomProps): ReactNode {
  const start = startOf(visible.room, visible.me) ?? 0;
  const seconds = usePolled(() => Math.max(0, Math.ceil((start - connection.now()) / 1000)), 25);
  return (
    <div className={`stage ${styles.counting}`} data-count={seconds}>
      {seconds > 0 && (
        <>
          <p key={Math.min(seconds, 4)} className={styles.countdown} role="timer">
            {seconds > 59 ? formatTime(1000 * seconds) : seconds}
          </p>
          <p>{seconds > 3 ? t("Others have a head start") : t("Get ready")}</p>
        </>
      )}
    </div>
  );
}

export function Paused({ context }: RoomProps): ReactNode {
  return (
    <BoardCover>
      <h2>{t("Paused")}</h2>
      <button className="primary" onClick={() => void context.connection.send({ type: "resume" })}>
        {t("Resume")}
      </button>
    </BoardCover>
  );
}
