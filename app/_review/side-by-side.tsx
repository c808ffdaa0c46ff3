import type { CSSProperties, ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import type { Review } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { boardOfPlayer, cellsAt, entrantsOf } from "./boards";
import styles from "./review.module.css";

/** Every board at one moment. */
export function SideBySide({ review, ms }: { review: Review; ms: number }): ReactNode {
  const entrants = entrantsOf(review);
  const columns = Math.ceil(Math.sqrt(entrants.length));
  return (
    <ul
      className={styles.sideBySide}
      style={
        { "--columns": columns, "--rows": Math.ceil(entrants.length / columns) } as CSSProperties
      }
      aria-label={t("Side by side")}
    >
      {entrants.map((entrant) => (
        <li key={entrant.id}>
          <Name name={entrant.name} avatar={entrant.avatar} seat={entrant.seat} />
          <Board
            label={entrant.name}
            rules={review.rules}
            cells={cellsAt(review, boardOfPlayer(review, entrant), ms)}
          />
        </li>
      ))}
    </ul>
  );
}
