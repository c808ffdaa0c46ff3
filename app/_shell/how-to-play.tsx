import { Lightbulb, Pencil, Pointer, Users } from "lucide-react";
import type { ReactNode } from "react";
import { phrase, type Phrase, say, sentences, t } from "@/lib/words/words";
import { useSettings } from "../_client/settings";
import { ruleOnShow } from "../_text/variant-rules";
import { Folded } from "../_ui/folded";
import { useObservable } from "../_ui/hooks";
import { rich } from "../_ui/rich";
import { FirstGrid } from "./first-grid";
import styles from "./shell.module.css";

const KEYS: readonly (readonly [keys: string, does: Phrase])[] = [
  ["1 … 9", phrase("Enter a digit; again to remove it")],
  ["Shift 1 … 9", phrase("Corner note")],
  ["Ctrl 1 … 9", phrase("Centre note, if the browser allows")],
  ["← ↑ ↓ →", phrase("Move; with Shift, select more")],
  ["Delete", phrase("Erase")],
  ["Z X C", phrase("Digits, corner notes, centre notes")],
  ["V B", phrase("Colour squares, tint single notes")],
  ["Space", phrase("Switch between digits and notes")],
  ["F", phrase("Fill in all notes")],
  ["U R", phrase("Undo and redo; also Ctrl+Z and Ctrl+Y")],
  ["A", phrase("Automatic notes")],
  ["H", phrase("Hint")],
  ["P", phrase("Pause, when you play alone")],
  ["L", phrase("Point, when you solve together")],
  ["Esc", phrase("Select nothing")],
];

const Tip = ({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode => (
  <div className={styles.tip}>
    {icon}
    <p>{children}</p>
  </div>
);

export function HowToPlay(): ReactNode {
  const { expertPens, digitFirst } = useSettings();
  const rule = useObservable(ruleOnShow, undefined);
  return (
    <div className="stack">
      {rule && <p className="notice">{say(rule)}</p>}
      <FirstGrid />
      <Tip icon={<Pointer />}>
        {sentences(
          digitFirst ? t("Pick a digit, then its squares.") : t("Pick a square, then a digit."),
          t("The same digit again removes it. A repeat turns red."),
        )}
      </Tip>
      {expertPens ? (
        <Tip icon={<Pencil />}>
          {rich(
            "<b>Corner</b> notes say where a digit may go, and <b>centre</b> notes what a square may be. <b>Colour</b> paints squares, and <b>Tint</b> one note.",
          )}
        </Tip>
      ) : (
        <Tip icon={<Pencil />}>
          {rich("Not sure yet? Turn on <b>Notes</b>, and digits go in small.")}
        </Tip>
      )}
      <Tip icon={<Lightbulb />}>
        {rich("Stuck? A <b>Hint</b> shows where to look, and then why.")}
      </Tip>
      <Tip icon={<Users />}>
        {rich("Send a link to <b>race</b> on a board each, or to <b>solve together</b> on one.")}
      </Tip>
      <Folded summary={t("Keys and shortcuts")}>
        <p className="muted">
          {t(
            "Drag across squares to select them all. Double-click or hold a digit to select every copy. A seed is a puzzle’s name, and always opens the same puzzle.",
          )}
        </p>
        <dl className={styles.keys}>
          {KEYS.map(([keys, does]) => (
            <div key={keys}>
              <dt dir="ltr" translate="no">
                {keys.split(" ").map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}
              </dt>
              <dd>{say(does)}</dd>
            </div>
          ))}
        </dl>
      </Folded>
    </div>
  );
}
