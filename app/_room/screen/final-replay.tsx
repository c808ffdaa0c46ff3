import { useEffect, useState, type ReactNode } from "react";
import { useApi } from "@/app/_client/use-api";
import type { RoomProps } from "@/app/_play/context";
import { SideBySide } from "@/app/_review/side-by-side";
import { formatTime } from "@/lib/basics/time";
import { formatKey } from "@/lib/links/key";
import { formatDetails } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import styles from "./screen.module.css";

/** However long the final took, its replay takes this long, rests, and begins again. */
const [PLAY_MS, REST_MS] = [25_000, 5000];
const FRAME_MS = 200;

export function FinalReplay({ context: { roomKey, visible } }: RoomProps): ReactNode {
  const { data } = useApi("GET /api/review", {
    room: formatKey(roomKey),
    round: visible.room.round,
  });
  const [sinceMs, setSinceMs] = useState(0);
  useEffect(() => {
    const timer = setInterval(
      () => setSinceMs((ms) => (ms + FRAME_MS) % (PLAY_MS + REST_MS)),
      FRAME_MS,
    );
    return () => clearInterval(timer);
  }, []);
  const played = Math.min(1, sinceMs / PLAY_MS);
  const ms = played * (data?.durationMs ?? 0);
  return (
    <section className={`${styles.half} ${styles.afterPodium}`}>
      <h2>{formatDetails([t("Replay"), formatTime(ms)])}</h2>
      <div className={styles.replay}>{data && <SideBySide review={data} ms={ms} />}</div>
    </section>
  );
}
