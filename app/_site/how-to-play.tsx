import type { ReactNode } from "react";
import styles from "./site.module.css";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["1 … 9", "Enter a digit; again to remove it"],
  ["Shift 1 … 9", "Corner mark"],
  ["← ↑ ↓ →", "Move; with Shift, select more"],
  ["Delete", "Erase"],
  ["Z X C", "Digits, corner marks, centre marks"],
  ["Space", "The next of those three"],
  ["U R", "Undo and redo; also Ctrl+Z and Ctrl+Y"],
  ["A", "Automatic candidates"],
  ["H", "Hint"],
  ["P", "Pause, in solo"],
  ["L", "“Look here”, in co-op"],
  ["Esc", "Select nothing"],
];

export function HowToPlay(): ReactNode {
  return (
    <div className="stack">
      <p>Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9 once each.</p>
      <p>
        Pick an empty square, then a digit. The same digit again removes it. A digit that repeats
        turns red and is underlined, and so is its twin.
      </p>
      <p>
        A <b>seed</b> is a puzzle’s name: the same seed always gives the same puzzle, with your
        progress on it. In a <b>race</b> everyone has their own board; in <b>co-op</b> you share
        one. Just send the link.
      </p>
      <h3>Keys</h3>
      <dl className={styles.keys}>
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
