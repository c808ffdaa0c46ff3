import type { ReactNode } from "react";
import { isDone, memberOf } from "@/lib/room/room";
import type { RoomProps } from "../../_play/context";
import { myHeadline } from "./headlines";
import { Champion, Podium } from "./podium";
import styles from "./race.module.css";
import { lanesOf, Track } from "./track";

/** The race as a whole, in the board's place: for a spectator, and for a player who has stopped. */
export function RaceOverview({
  context: { visible },
  onShowBoard,
}: RoomProps & { onShowBoard: () => void }): ReactNode {
  const { room, me } = visible;
  const member = memberOf(room, me);
  const isRunning = room.endedAt === null;
  const racing = lanesOf(visible).filter((lane) => (lane.member.place ?? Infinity) > 3);
  const mayGoOn = member !== undefined && member.tally !== null && !isDone(member);
  return (
    <section className={`card ${styles.overview}`} aria-label="The race">
      <h2 aria-live="polite">{myHeadline(visible)}</h2>
      <Champion visible={visible} />
      <Podium visible={visible} />
      {isRunning && racing.length > 0 && (
        <Track visible={visible} lanes={racing} label="Still racing" />
      )}
      {member?.role === "player" && (
        <button className={mayGoOn ? undefined : "quiet muted"} onClick={onShowBoard}>
          {mayGoOn ? "Keep solving, unscored" : "Show my board"}
        </button>
      )}
    </section>
  );
}
