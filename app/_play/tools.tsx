import {
  Ellipsis,
  Eraser,
  Grip,
  Highlighter,
  Lightbulb,
  LocateFixed,
  PaintBucket,
  Pen as PenIcon,
  Pencil,
  Redo2,
  Undo2,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import { phrase, say, t } from "@/lib/words/words";
import type { KeyGesture, Pen } from "../_board/keys";
import { Tool } from "../_board/pad";
import { useSettings } from "../_client/settings";

export const TOOL_GESTURES: Readonly<Partial<Record<string, KeyGesture>>> = {
  undo: { type: "undo" },
  redo: { type: "redo" },
  erase: { type: "erase" },
  notes: { type: "space" },
  digit: { type: "pen", pen: "digit" },
  corner: { type: "pen", pen: "corner" },
  centre: { type: "pen", pen: "centre" },
  colour: { type: "pen", pen: "colour" },
  tint: { type: "pen", pen: "tint" },
  hint: { type: "hint" },
  point: { type: "point" },
};

const PENS = [
  ["digit", phrase("Digit"), PenIcon],
  ["corner", phrase("Corner"), Grip],
  ["centre", phrase("Centre"), Ellipsis],
  ["colour", phrase("Colour"), PaintBucket],
  ["tint", phrase("Tint"), Highlighter],
] as const;

export const Tools = memo(function Tools({
  pen,
  isErasing = false,
  hasHints,
  canPoint,
}: {
  pen: Pen;
  isErasing?: boolean;
  hasHints: boolean;
  canPoint: boolean;
}): ReactNode {
  const { expertPens, digitFirst } = useSettings();
  return (
    <>
      <Tool value="undo" name={t("Undo")}>
        <Undo2 />
      </Tool>
      {expertPens && (
        <Tool value="redo" name={t("Redo")}>
          <Redo2 />
        </Tool>
      )}
      <Tool value="erase" name={t("Erase")} pressed={digitFirst ? isErasing : undefined}>
        <Eraser />
      </Tool>
      {expertPens ? (
        PENS.map(([value, name, Icon]) => (
          <Tool key={value} value={value} name={say(name)} pressed={pen === value}>
            <Icon />
          </Tool>
        ))
      ) : (
        <Tool value="notes" name={t("Notes")} pressed={pen === "corner"}>
          <Pencil />
        </Tool>
      )}
      {hasHints && (
        <Tool value="hint" name={t("Hint")}>
          <Lightbulb />
        </Tool>
      )}
      {canPoint && (
        <Tool value="point" name={t("Point")}>
          <LocateFixed />
        </Tool>
      )}
    </>
  );
});
