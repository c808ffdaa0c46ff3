import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { useSettings } from "../_client/settings";
import styles from "./shell.module.css";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["1 … 9", "Enter a digit; again to remove it"],
  ["Shift 1 … 9", "Corner mark"],
  ["Ctrl 1 … 9", "Centre mark, if the browser allows"],
  ["← ↑ ↓ →", "Move; with Shift, select more"],
  ["Delete", "Erase"],
  ["Z X C", "Digits, corner marks, centre marks"],
  ["V B", "Colour cells, tint single marks"],
  ["Space", "The next pen"],
  ["F", "Fill in all candidates"],
  ["U R", "Undo and redo; also Ctrl+Z and Ctrl+Y"],
  ["A", "Automatic candidates"],
  ["H", "Hint"],
  ["P", "Pause, in solo"],
  ["L", "“Look here”, in co-op"],
  ["Esc", "Select nothing"],
];

export function HowToPlay(): ReactNode {
  // It is only ever drawn in the browser, after a tap.
  const isTouch = matchMedia("(hover: none)").matches;
  const { expertPens, digitFirst } = useSettings();
  const tap = isTouch ? "tap" : "click";
  return (
    <div className="stack">
      <p>Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9 once each.</p>
      <p>
        {digitFirst
          ? `Pick a digit, then ${tap} its cells.`
          : `${capitalise(tap)} an empty cell, then a digit.`}{" "}
        The same digit again removes it. A digit that repeats turns red and is underlined, and so is
        its twin.
      </p>
      {expertPens ? (
        <p>
          <b>Corner</b> marks note where a digit may go, and <b>centre</b> marks what a cell may be.{" "}
          <b>Colour</b> paints cells. <b>Tint</b> takes one mark through three colours.
        </p>
      ) : (
        <p>
          Not sure yet? Turn <b>Notes</b> on, and digits go in small, as many as you like. The menu
          has more pens, and large print.
        </p>
      )}
      <p>
        <b>Drag</b> across cells to mark them all at once.{" "}
        {isTouch ? "Hold a finger on" : "Double-click"} a digit to select all of it.
      </p>
      <p>
        A <b>seed</b> is a puzzle’s name: the same seed always gives the same puzzle, with your
        progress on it. In a <b>race</b> everyone has their own board; in <b>co-op</b> you share
        one. Just send the link.
      </p>
      <details open={!isTouch}>
        <summary>Keys</summary>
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
      </details>
    </div>
  );
}
