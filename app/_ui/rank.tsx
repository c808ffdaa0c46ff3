import type { ReactNode } from "react";
import styles from "./ui.module.css";

/** A place in a table. The first three are medals. */
export const Rank = ({
  rank,
  isShared,
}: {
  rank: number | null;
  isShared?: boolean;
}): ReactNode => (
  <b className={styles.rank} data-medal={rank !== null && rank <= 3 ? rank : undefined}>
    {isShared && "="}
    {rank ?? "–"}
  </b>
);
