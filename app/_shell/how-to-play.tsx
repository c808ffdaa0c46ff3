import { Grid3x3, Lightbulb, Pencil, Pointer, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useSettings } from "../_client/settings";
import { Folded } from "../_ui/folded";
import styles from "./shell.module.css";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["1 … 9", "Enter a digit; again to remove it"],
  ["Shift 1 … 9", "Corner note"],
  ["Ctrl 1 … 9", "Centre note, if the browser allows"],
  ["← ↑ ↓ →", "Move; with Shift, select more"],
  ["Delete", "Erase"],
  ["Z X C", "Digits, corner notes, centre notes"],
  ["V B", "Colour squares, tint single notes"],
  ["Space", "Switch between digits and notes"],
  ["F", "Fill in all notes"],
  ["U R", "Undo and redo; also Ctrl+Z and Ctrl+Y"],
  ["A", "Automatic notes"],
  ["H", "Hint"],
  ["P", "Pause, when you play alone"],
  ["L", "Point, when you solve together"],
  ["Esc", "Select nothing"],
];

const Tip = ({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode => (
  <div className={styles.tip}>
    {icon}
    <p>{children}</p>
  </div>
);

export function HowToPlay(): ReactNode {
  const { expertPens, digitFirst } = useSettings();
  return (
    <div className="stack">
      <Tip icon={<Grid3x3 />}>
        Fill the grid so that every row, column and 3×3 box has <b>1 to 9 once each</b>.
      </Tip>
      <Tip icon={<Pointer />}>
        {digitFirst ? "Pick a digit, then its squares." : "Pick a square, then a digit."} The same
        digit again removes it. A repeat turns red.
      </Tip>
      {expertPens ? (
        <Tip icon={<Pencil />}>
          <b>Corner</b> notes say where a digit may go, and <b>centre</b> notes what a square may
          be. <b>Colour</b> paints squares, and <b>Tint</b> one note.
        </Tip>
      ) : (
        <Tip icon={<Pencil />}>
          Not sure yet? Turn on <b>Notes</b>, and digits go in small.
        </Tip>
      )}
      <Tip icon={<Lightbulb />}>
        Stuck? A <b>Hint</b> shows where to look, and then why.
      </Tip>
      <Tip icon={<Users />}>
        Send a link to <b>race</b> on a board each, or to <b>solve together</b> on one.
      </Tip>
      <Folded summary="Keys and shortcuts">
        <p className="muted">
          Drag across squares to select them all. Double-click or hold a digit to select every copy.
          A seed is a puzzle’s name, and always opens the same puzzle.
        </p>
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
      </Folded>
    </div>
  );
}
