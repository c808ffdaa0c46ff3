import { ArrowLeftToLine, ArrowRightFromLine, Delete, Space, Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Digit } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { shapeOf } from "@/lib/sudoku/shape";
import { phrase, say, t } from "@/lib/words/words";
import type { KeyGesture } from "../_board/keys";
import { Pad, Tool } from "../_board/pad";
import { moveSelection } from "../_board/selection";
import { useKeys } from "../_board/use-keys";
import { confirm } from "../_ui/confirm";
import { toast } from "../_ui/toast";
import { changeForm, undoFormChange } from "./form-store";
import {
  cursorCell,
  eraseCell,
  formOf,
  insertCell,
  isAtEnd,
  removeCell,
  selectCell,
  typeDigit,
} from "./puzzle-form";

const write = (digit: Digit): void =>
  changeForm((form) => {
    if (isAtEnd(form)) toast(t("That was past the last square, so one before it is too many."));
    return typeDigit(form, digit);
  });

const insert = (): void =>
  changeForm((form) => {
    const inserted = insertCell(form);
    if (!inserted) toast(t("There is no room: the last square would be pushed off the grid."));
    return inserted ?? form;
  });

async function clear(): Promise<void> {
  const question = {
    title: t("Clear the grid?"),
    text: t("What you have typed will be gone."),
    yes: t("Clear"),
  };
  if (await confirm(question)) changeForm(({ grid }) => formOf(shapeOf(grid).emptyGrid));
}

const ACTIONS: Readonly<Partial<Record<string, () => void>>> = {
  undo: () => undoFormChange() || toast(t("There is nothing to undo.")),
  clear: () => void clear(),
  remove: () => changeForm(removeCell),
  insert,
  erase: () => changeForm(eraseCell),
  blank: () => write(0),
  space: () => write(0),
};

const TOOLS = [
  ["clear", phrase("Clear"), Trash2],
  ["undo", phrase("Undo"), Undo2],
  ["remove", phrase("a square|Remove"), ArrowLeftToLine],
  ["insert", phrase("Insert"), ArrowRightFromLine],
  ["erase", phrase("key|Back"), Delete],
  ["blank", phrase("Skip"), Space],
] as const;

function onGesture(gesture: KeyGesture): void {
  if (gesture.type === "digit") write(gesture.digit);
  else if (gesture.type === "move")
    changeForm((form) =>
      selectCell(
        form,
        moveSelection([cursorCell(form)], { ...gesture, extend: false }, shapeOf(form.grid))[0],
      ),
    );
  else ACTIONS[gesture.type]?.();
}

export function EntryPad({ rules }: { rules: Rules }): ReactNode {
  useKeys(onGesture);
  return (
    <Pad
      rules={rules}
      onPress={(value) => (value in ACTIONS ? ACTIONS[value]?.() : write(Number(value)))}
    >
      {TOOLS.map(([value, name, Icon]) => (
        <Tool key={value} value={value} name={say(name)}>
          <Icon />
        </Tool>
      ))}
    </Pad>
  );
}
