import type { Digit } from "@/lib/sudoku/grid";

/** What a digit does: fill the cell, mark it, colour it, or colour its mark of that digit. */
export type Pen = "digit" | "corner" | "centre" | "colour" | "tint";

export type KeyGesture =
  | { readonly type: "digit"; readonly digit: Digit; readonly pen?: Pen }
  | {
      readonly type: "move";
      readonly rows: number;
      readonly columns: number;
      readonly extend: boolean;
    }
  | { readonly type: "pen"; readonly pen: Pen }
  | {
      readonly type:
        | "erase"
        | "blank"
        | "space"
        | "deselect"
        | "select-all"
        | "undo"
        | "redo"
        | "auto"
        | "fill"
        | "hint"
        | "pause"
        | "point";
    };

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "repeat" | "getModifierState"
>;

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const PLAIN: Readonly<Partial<Record<string, KeyGesture>>> = {
  z: { type: "pen", pen: "digit" },
  x: { type: "pen", pen: "corner" },
  c: { type: "pen", pen: "centre" },
  v: { type: "pen", pen: "colour" },
  b: { type: "pen", pen: "tint" },
  f: { type: "fill" },
  u: { type: "undo" },
  r: { type: "redo" },
  a: { type: "auto" },
  h: { type: "hint" },
  p: { type: "pause" },
  l: { type: "point" },
  " ": { type: "space" },
  ".": { type: "blank" },
  backspace: { type: "erase" },
  delete: { type: "erase" },
  escape: { type: "deselect" },
};

/** Only these act again while their key is held. A held H would race through hints, and place their digits. */
const REPEATING: readonly KeyGesture["type"][] = ["undo", "redo", "erase", "blank", "space"];

/** A Latin letter is taken as typed, wherever its key is. Other scripts go by the key's place. */
const nameOf = ({ key, code }: KeyPress): string =>
  (/^[ -~]+$/.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();

function digitGesture(press: KeyPress): KeyGesture | null {
  const { key, code, shiftKey } = press;
  const match = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? /^(\d)$/.exec(key);
  if (!match) return null;
  const digit = Number(match[1]);
  if (digit === 0) return { type: "blank" };
  const typesDigit = key === match[1];
  // On AZERTY it takes Shift to type a digit at all. And Windows hides Shift from the number pad,
  // sending an arrow key's name in spite of Num Lock.
  const isShifted = code.startsWith("Numpad")
    ? shiftKey || (!typesDigit && press.getModifierState("NumLock"))
    : shiftKey && !typesDigit;
  return isShifted ? { type: "digit", digit, pen: "corner" } : { type: "digit", digit };
}

/** Null for a key that is not the board's, such as any of the browser's own shortcuts. */
export function gestureOf(press: KeyPress): KeyGesture | null {
  const name = nameOf(press);
  if (press.altKey) return null;
  if (press.ctrlKey || press.metaKey) {
    const mark = press.ctrlKey && !press.repeat ? digitGesture(press) : null;
    if (mark?.type === "digit") return { ...mark, pen: "centre" };
    if (name === "z") return { type: press.shiftKey ? "redo" : "undo" };
    if (name === "y" && press.ctrlKey) return { type: "redo" };
    return name === "a" && !press.shiftKey ? { type: "select-all" } : null;
  }
  const digit = digitGesture(press);
  // A held digit would flicker in and out.
  if (digit) return press.repeat ? null : digit;
  const arrow = ARROWS[press.key];
  if (arrow) return { type: "move", rows: arrow[0], columns: arrow[1], extend: press.shiftKey };
  const gesture = PLAIN[name] ?? null;
  return press.repeat && gesture && !REPEATING.includes(gesture.type) ? null : gesture;
}

/** Whether a key is meant for the page at large, rather than for a field or a dialog. */
export function isForPage({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || document.querySelector("dialog[open]")) return false;
  return !target.closest(
    key === " "
      ? "input, select, textarea, button, a, summary"
      : "input:not([type=checkbox]), select, textarea",
  );
}
