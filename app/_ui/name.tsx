import type { ReactNode } from "react";
import type { Seat } from "@/lib/room/board/board";
import styles from "./ui.module.css";

const COLOURS = 8;
/** Gives a ghost its colour. Whoever races one has the first seat. */
export const GHOST_SEAT: Seat = 3;

/** The value of `data-seat`, which sets `--seat` to a player's colour. */
export const colourOf = (seat: Seat): number => (seat + COLOURS - 1) % COLOURS;

/** Somebody's name: isolated, so that its script or length can't disturb what is around it. */
export function Name({ name, seat }: { name: string; seat?: Seat }): ReactNode {
  return (
    <bdi
      translate="no"
      className={styles.name}
      data-seat={seat === undefined ? undefined : colourOf(seat)}
    >
      {name}
    </bdi>
  );
}

/** The same, inside a plain sentence. */
export const isolateBidi = (name: string): string => `\u2068${name}\u2069`;
