import type { ReactNode } from "react";
import { PHOTO_ADVICE } from "@/lib/photo/photo-reading";
import { say, t } from "@/lib/words/words";
import { Dialog } from "../../_ui/dialog";
import { CornerPicker } from "./corner-picker";
import { stopReading, useReading } from "./reading";

/** Shows progress, errors and the corner picker while a picture is read. */
export function PhotoDialog(): ReactNode {
  const reading = useReading();
  if (reading.step === "reading")
    return (
      <Dialog title={t("Reading your picture…")} onClose={stopReading}>
        <progress aria-label={t("Reading")} />
        <p className="muted">{t("This happens on your device. Nothing is uploaded.")}</p>
      </Dialog>
    );
  if (reading.step === "failed")
    return (
      <Dialog title={t("That didn’t work")} onClose={stopReading}>
        <p role="alert">{reading.why}</p>
      </Dialog>
    );
  if (reading.step !== "outlining") return null;
  const { original, hasFailed } = reading;
  const failure = original.corners ? t("No digits were found there.") : t("No 9×9 grid was found.");
  return (
    <Dialog title={t("Where is the grid?")} onClose={stopReading}>
      <p>{t("Drag the four dots to its corners.")}</p>
      <CornerPicker original={original} />
      {hasFailed && (
        <p className="muted" role="status">
          {failure} {say(PHOTO_ADVICE)}
        </p>
      )}
    </Dialog>
  );
}
