import {
  Eraser,
  Grip,
  Lightbulb,
  LocateFixed,
  Pen as PenIcon,
  Redo2,
  Undo2,
  Ellipsis,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import type { KeyGesture, Pen } from "../_board/keys";
import { Tool } from "../_board/pad";

/** What each tool's button does. */
export const TOOL_GESTURES: Readonly<Partial<Record<string, KeyGesture>>> = {
  undo: { type: "undo" },
  redo: { type: "redo" },
  erase: { type: "erase" },
  digit: { type: "pen", pen: "digit" },
  corner: { type: "pen", pen: "corner" },
  centre: { type: "pen", pen: "centre" },
  hint: { type: "hint" },
  point: { type: "point" },
};

export const Tools = memo(function Tools({
  pen,
  hasHints,
  canPoint,
}: {
  pen: Pen;
  hasHints: boolean;
  canPoint: boolean;
}): ReactNode {
  return (
    <>
      <Tool value="undo" name="Undo">
        <Undo2 />
      </Tool>
      <Tool value="redo" name="Redo">
        <Redo2 />
      </Tool>
      <Tool value="erase" name="Erase">
        <Eraser />
      </Tool>
      <Tool value="digit" name="Digit" pressed={pen === "digit"}>
        <PenIcon />
      </Tool>
      <Tool value="corner" name="Corner" pressed={pen === "corner"}>
        <Grip />
      </Tool>
      <Tool value="centre" name="Centre" pressed={pen === "centre"}>
        <Ellipsis />
      </Tool>
      {hasHints && (
        <Tool value="hint" name="Hint">
          <Lightbulb />
        </Tool>
      )}
      {canPoint && (
        <Tool value="point" name="Look">
          <LocateFixed />
        </Tool>
      )}
    </>
  );
});
