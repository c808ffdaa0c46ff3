import type { ReactNode } from "react";
import { PHOTO_ADVICE } from "@/lib/photo/photo-reading";
import { Dialog } from "../../_ui/dialog";
import { CornerPicker } from "./corner-picker";
import { stopReading, useReading } from "./reading";

/** Shows progress, errors and the corner picker while a picture is read. */
export function PhotoDialog(): ReactNode {
  const reading = useReading();
  if (reading.step === "reading")
    return (
      <Dialog title="Reading your picture…" onClose={stopReading}>
        <progress aria-label="Reading" />
        <p className="muted">This happens on your device. Nothing is uploaded.</p>
      </Dialog>
    );
  if (reading.step === "failed")
    return (
      <Dialog title="That didn’t work" onClose={stopReading}>
        <p role="alert">{reading.why}</p>
      </Dialog>
    );
  if (reading.step !== "outlining") return null;
  const { original, hasFailed } = reading;
  const failure = original.corners ? "No digits were found there." : "No 9×9 grid was found.";
  return (
    <Dialog title="Where is the grid?" onClose={stopReading}>
      <p>Drag the four dots to its corners.</p>
      <CornerPicker original={original} />
      {hasFailed && (
        <p className="muted" role="status">
          {failure} {PHOTO_ADVICE}
        </p>
      )}
    </Dialog>
  );
}
