import { useState } from "react";
import type { Board } from "@/lib/room/board/board";
import type { MoveCommand } from "@/lib/room/commands";
import type { History } from "@/lib/room/room";
import type { Cell, Digit } from "@/lib/sudoku/grid";
import { shapeFor } from "@/lib/sudoku/shape";
import { t } from "@/lib/words/words";
import type { Echo } from "../_board/echo";
import type { KeyGesture, Pen } from "../_board/keys";
import { addToSelection, moveSelection, type Selection } from "../_board/selection";
import type { PointerGesture } from "../_board/use-pointer";
import { changeSettings } from "../_client/settings";
import { toast } from "../_ui/toast";
import {
  digitCommand,
  type EditableBoard,
  eraseCommand,
  fillCandidatesCommand,
  similarCells,
} from "./move-commands";

const SIMPLE_PENS: readonly Pen[] = ["digit", "corner"];
const EXPERT_PENS: readonly Pen[] = [...SIMPLE_PENS, "centre", "colour", "tint"];

interface Input {
  readonly selection: Selection;
  readonly pen: Pen;
  /** In digit-first mode, the digit that each touched cell gets. */
  readonly armed: Digit;
  /** The same, for the eraser. */
  readonly isErasing: boolean;
  readonly onCell: (cell: Cell, gesture: PointerGesture) => void;
  readonly onFocus: (cell: Cell) => void;
  readonly onPadDigit: (digit: Digit) => void;
  readonly onGesture: (gesture: KeyGesture) => void;
  readonly echoOf: (gesture: KeyGesture) => Echo | null;
}

export function useInput(
  sheet: EditableBoard,
  noticed: () => Board,
  history: History,
  digitFirst: boolean,
  move: (command: MoveCommand) => void,
): Input {
  const shape = shapeFor(sheet.rules);
  const [selection, select] = useState<Selection>([]);
  const pens = sheet.expertPens ? EXPERT_PENS : SIMPLE_PENS;
  const [picked, setPen] = useState<Pen>("digit");
  const pen = pens.includes(picked) ? picked : "digit";
  const [lastArmed, arm] = useState<Digit | "eraser">(0);
  const isErasing = digitFirst && lastArmed === "eraser";
  const armed = digitFirst && lastArmed !== "eraser" ? lastArmed : 0;
  const make = (command: MoveCommand | null): void => (command ? move(command) : undefined);

  function onCell(cell: Cell, asked: PointerGesture): void {
    if (isErasing) return asked === "press" ? make(eraseCommand(sheet, [cell], pen)) : undefined;
    // A long press on an empty cell, or with a digit picked, is an ordinary tap.
    const isSlowTap = armed !== 0 || (sheet.givens[cell] || sheet.board.entry[cell]) === 0;
    const gesture = asked === "hold" && isSlowTap ? "press" : asked;
    if (gesture === "hold" || gesture === "double") {
      if (armed === 0) select(similarCells(sheet, cell));
    } else if (armed !== 0) {
      // Marks can be painted by dragging. A digit goes only where it is tapped.
      if ((gesture === "sweep" || gesture === "drag") && pen === "digit") return;
      select([cell]);
      make(digitCommand(sheet, noticed(), [cell], pen, armed));
    } else if (gesture === "press" || gesture === "sweep") select([cell]);
    else
      select((before) =>
        gesture === "add" && before.includes(cell)
          ? before.filter((each) => each !== cell)
          : addToSelection(before, cell),
      );
  }

  function onPadDigit(digit: Digit): void {
    if (!digitFirst)
      return selection.length > 0
        ? make(digitCommand(sheet, noticed(), selection, pen, digit))
        : toast(t("Pick a square first, and then its digit."));
    arm(digit === armed ? 0 : digit);
    select([]);
  }

  function onGesture(gesture: KeyGesture): void {
    // Pressing the key of an expert's pen turns them all on.
    const wanted = "pen" in gesture ? gesture.pen : undefined;
    if (wanted && !pens.includes(wanted)) changeSettings({ expertPens: true });
    switch (gesture.type) {
      case "digit":
        if (gesture.digit > shape.size) return;
        if (selection.length === 0) return onPadDigit(gesture.digit);
        arm(0);
        return make(digitCommand(sheet, noticed(), selection, gesture.pen ?? pen, gesture.digit));
      case "move":
        return select((before) => moveSelection(before, gesture, shape));
      case "erase":
      case "blank":
        // With a digit picked, the selection is only the last cell that took it.
        if (!digitFirst || (lastArmed === 0 && selection.length > 0))
          return make(eraseCommand(sheet, selection, pen));
        select([]);
        return arm(isErasing ? 0 : "eraser");
      case "fill":
        // Automatic candidates would show beside the ones that are filled in.
        if (sheet.autoCandidates) changeSettings({ autoCandidates: false });
        return make(fillCandidatesCommand(sheet, pen));
      case "pen":
        return setPen(gesture.pen);
      case "space":
        return setPen(pens[(pens.indexOf(pen) + 1) % pens.length]);
      case "select-all":
        return select(shape.cells);
      case "deselect":
        arm(0);
        return select([]);
      case "undo":
      case "redo": {
        // Name the move, so that this undoes what this tab shows even if another tab has moved since.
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
        [moveSelection(selection, gesture, shape)[0], "reached"],
      ];
    const isEntry =
      gesture.type === "digit" && gesture.digit <= shape.size && (gesture.pen ?? pen) === "digit";
    const isEmpty = sheet.givens[cell] === 0 && sheet.board.entry[cell] === 0;
    return isEntry && isEmpty ? [[cell, gesture.digit]] : null;
  }

  return {
    selection,
    pen,
    armed,
    isErasing,
    onCell,
    onFocus: (cell) => select([cell]),
    onPadDigit,
    onGesture,
    echoOf,
  };
}
