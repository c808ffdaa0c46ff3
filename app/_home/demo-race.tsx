import type { CSSProperties, ReactNode } from "react";
import { CELLS } from "@/lib/sudoku/classic";
import { t } from "@/lib/words/words";
import styles from "./demo-race.module.css";

const GIVENS = ".1...7.2..8.59...65.3.4.7.91..3569...4.....5...5421..82.7.6.8.56...18.9..9.7...6.";
const SOLUTION =
  "419687523782593146563142789128356974346879251975421638237964815654218397891735462";

/** The empty cells, in a scattered order. */
const TURNS = CELLS.map((cell) => (31 * cell + 40) % 81).filter((cell) => GIVENS[cell] === ".");

const RACERS = [
  { avatar: "🦊", seat: 0, pace: 1 },
  { avatar: "🐙", seat: 2, pace: 0.88 },
  { avatar: "🐢", seat: 1, pace: 0.64 },
];

/** A small race that plays itself, in CSS alone. */
export const DemoRace = (): ReactNode => (
  <div
    className={styles.demo}
    role="img"
    aria-label={t("Three players race on one sudoku")}
    translate="no"
  >
    <div className={styles.grid} aria-hidden>
      {CELLS.map((cell) => (
        <span key={cell}>
          {GIVENS[cell] === "." ? (
            <i style={{ "--turn": TURNS.indexOf(cell) / TURNS.length } as CSSProperties}>
              {SOLUTION[cell]}
            </i>
          ) : (
            GIVENS[cell]
          )}
        </span>
      ))}
    </div>
    {RACERS.map(({ avatar, seat, pace }) => (
      <div key={avatar} className={styles.lane} data-seat={seat} aria-hidden>
        <span style={{ "--pace": pace } as CSSProperties}>{avatar}</span>
      </div>
    ))}
  </div>
);
