import { loadPart } from "#catalogue";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { lazyComponent } from "@/app/_ui/lazy-component";
import { championOf, isCompetitionOver } from "@/lib/room/race/champion";
import { isFinal } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { cue } from "../../_client/sounds";
import type { RoomProps } from "../../_play/context";
import { Confetti } from "../../_ui/confetti";
import { ClassGoal } from "../class/goal";
import { roundHeadline } from "../race/headlines";
import { Champion, Podium } from "../race/podium";
import { ProvisionalNotice } from "../race/provisional-notice";
import { Scores } from "./scores";
import styles from "./screen.module.css";

/** The time from one place's reveal to the next. */
const BEAT_MS = 1100;

const FinalReplay = lazyComponent(async () => {
  const [{ FinalReplay: Loaded }] = await Promise.all([
    import("./final-replay"),
    loadPart("steps"),
  ]);
  return Loaded;
});

function Crowning({ visible }: { visible: VisibleRoom }): ReactNode {
  return (
    <div className={`${styles.crowning} ${styles.afterPodium}`}>
      <p aria-hidden>🏆</p>
      <Champion visible={visible} />
    </div>
  );
}

/** The end of a round: third, second and first, and only then the winner's name and the standings. */
export function Ceremony({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room } = visible;
  const isCrowning = isCompetitionOver(room) && championOf(room) !== undefined;
  useEffect(() => {
    const stops = [cue("medal"), cue("medal", BEAT_MS), cue("win", 2 * BEAT_MS)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div className={styles.halves} style={{ "--beat": `${BEAT_MS}ms` } as CSSProperties}>
      <section className={styles.winners}>
        {isCrowning ? (
          <Crowning visible={visible} />
        ) : (
          <>
            <h2 className={styles.afterPodium}>{roundHeadline(visible)}</h2>
            <Champion visible={visible} />
          </>
        )}
        {room.options.gentle && <ClassGoal visible={visible} />}
        <ProvisionalNotice context={context} />
        {(!isCrowning || isFinal(room)) && <Podium visible={visible} />}
      </section>
      {isCrowning && isFinal(room) ? (
        <FinalReplay context={context} />
      ) : (
        <Scores visible={visible} />
      )}
      <Confetti afterMs={2 * BEAT_MS} />
    </div>
  );
}
