import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { roundHeadline } from "./headlines";
import styles from "./race.module.css";
import { shownLanes, Track } from "./track";

/** A running race, in the board's place for a spectator. */
export const RaceOverview = ({ context: { visible } }: RoomProps): ReactNode => (
  <section className={`card ${styles.overview}`} aria-label={t("The race")}>
    <h2 aria-live="polite">{roundHeadline(visible)}</h2>
    <Track visible={visible} lanes={shownLanes(visible)} label={t("Racers")} />
  </section>
);
