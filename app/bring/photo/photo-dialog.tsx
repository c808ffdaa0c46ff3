import type { ReactNode } from "react";
import { BETTER_PICTURE } from "@/lib/photo/sighting";
import { Dialog } from "../../_ui/dialog";
import { Outliner } from "./outliner";
import { stopReading, useReading } from "./reading";

/** Whatever stands between choosing a picture and having its puzzle. */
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
  const wasFound = reading.original.corners !== undefined;
  return (
    <Dialog title={wasFound ? "Where is the grid?" : "No grid was found"} onClose={stopReading}>
      <p>{wasFound ? "Drag" : `${BETTER_PICTURE} Or drag`} the four dots to the grid’s corners.</p>
      <Outliner original={reading.original} />
    </Dialog>
  );
}
