import { useState } from "react";
import type { Board } from "@/lib/room/board";
import type { MoveCommand } from "@/lib/room/commands";
import type { History } from "@/lib/room/room";
import { type Cell, CELLS, type Digit } from "@/lib/sudoku/grid";
import type { Echo } from "../_board/echo";
import type { KeyGesture, Pen } from "../_board/keys";
import { including, moved, type Selection } from "../_board/selection";
import type { PointerGesture } from "../_board/use-pointer";
import { erased, type Sheet, written } from "./writing";

const NEXT_PEN: Readonly<Record<Pen, Pen>> = { digit: "corner", corner: "centre", centre: "digit" };

interface Input {
  readonly selection: Selection;
  readonly pen: Pen;
  /** When the digit came first: the one that each touched cell takes. */
  readonly armed: Digit;
  readonly onCell: (cell: Cell, gesture: PointerGesture) => void;
  readonly onFocus: (cell: Cell) => void;
  readonly onPadDigit: (digit: Digit) => void;
  readonly onGesture: (gesture: KeyGesture) => void;
  readonly echoOf: (gesture: KeyGesture) => Echo | null;
}

/** Turns touches, clicks and keys, in any mix, into moves. */
export function useInput(
  sheet: Sheet,
  noticed: () => Board,
  history: History,
  digitFirst: boolean,
  move: (command: MoveCommand) => void,
): Input {
  const [selection, select] = useState<Selection>([]);
  const [pen, setPen] = useState<Pen>("digit");
  const [armed, arm] = useState<Digit>(0);
  const make = (command: MoveCommand | null): void => (command ? move(command) : undefined);

  function onCell(cell: Cell, gesture: PointerGesture): void {
    if (armed !== 0) {
      // Marks can be painted by dragging. A digit goes only where it is tapped.
      if ((gesture === "sweep" || gesture === "drag") && pen === "digit") return;
      select([cell]);
      make(written(sheet, noticed(), [cell], pen, armed));
    } else if (gesture === "press" || gesture === "sweep") select([cell]);
    else
      select((before) =>
        gesture === "add" && before.includes(cell)
          ? before.filter((each) => each !== cell)
          : including(before, cell),
      );
  }

  function onPadDigit(digit: Digit): void {
    if (armed === 0 && !digitFirst && selection.length > 0)
      return make(written(sheet, noticed(), selection, pen, digit));
    arm(digit === armed ? 0 : digit);
    select([]);
  }

  function onGesture(gesture: KeyGesture): void {
    switch (gesture.type) {
      case "digit":
        if (selection.length === 0) return onPadDigit(gesture.digit);
        arm(0);
        return make(written(sheet, noticed(), selection, gesture.pen ?? pen, gesture.digit));
      case "move":
        return select((before) => moved(before, gesture));
      case "erase":
      case "blank":
        return make(erased(sheet, selection));
      case "pen":
        return setPen(gesture.pen);
      case "space":
        return setPen(NEXT_PEN[pen]);
      case "select-all":
        return select(CELLS);
      case "deselect":
        arm(0);
        return select([]);
      case "undo":
      case "redo": {
        // Named, so that it takes back what this tab shows, whatever other tabs have done.
        const latest = history[gesture.type].at(-1);
        return latest && move({ type: gesture.type, gesture: latest.id });
      }
      default:
        return;
    }
  }

  function echoOf(gesture: KeyGesture): Echo | null {
    if (selection.length !== 1) return null;
    const [cell] = selection;
    if (gesture.type === "move" && !gesture.extend)
      return [
        [cell, "left"],
        [moved(selection, gesture)[0], "reached"],
      ];
    const isEntry = gesture.type === "digit" && (gesture.pen ?? pen) === "digit";
    const isEmpty = sheet.givens[cell] === 0 && sheet.board.entry[cell] === 0;
    return isEntry && isEmpty ? [[cell, gesture.digit]] : null;
  }

  return {
    selection,
    pen,
    armed,
    onCell,
    onFocus: (cell) => select([cell]),
    onPadDigit,
    onGesture,
    echoOf,
  };
}
