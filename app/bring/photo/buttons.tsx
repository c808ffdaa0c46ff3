import { Camera, ImageIcon } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { t } from "@/lib/words/words";
import styles from "./photo.module.css";
import { readPhotoInWorker } from "./reading";

function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  const file = target.files?.[0];
  if (file) void readPhotoInWorker(file);
  // So that the same picture can be chosen again.
  target.value = "";
}

/** File inputs, since over plain HTTP they are the only way to the camera. */
export function PhotoButtons({ isMain }: { isMain: boolean }): ReactNode {
  return (
    <div className={styles.buttons}>
      <label className={`button ${styles.choose}`}>
        <ImageIcon aria-hidden />
        <span>{t("Read a picture")}</span>
        <input className="unseen" type="file" accept="image/*" onChange={onChosen} />
      </label>
      <label className={`button ${isMain ? "primary" : ""} ${styles.take}`}>
        <Camera aria-hidden />
        {t("Take a photo")}
        <input
          className="unseen"
          type="file"
          accept="image/*"
          capture="environment"
          onChange={onChosen}
        />
      </label>
    </div>
  );
}
