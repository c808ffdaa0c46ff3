import type { ReactNode } from "react";
import { canShowPictures, symbolsFor } from "@/lib/sudoku/pictures";
import type { Rules } from "@/lib/sudoku/rules";
import { t } from "@/lib/words/words";
import { changeSettings, useSettings } from "../_client/settings";
import { Toggle } from "../_ui/fields";

/** Shown only for a grid that can have pictures. */
export function PicturesToggle({ rules }: { rules: Rules }): ReactNode {
  const { pictures } = useSettings();
  return (
    canShowPictures(rules.size) && (
      <Toggle
        label={t("Pictures in place of digits {pictures}", {
          pictures: symbolsFor(rules.size, true)?.join("") ?? "",
        })}
        checked={pictures}
        onChange={(on) => changeSettings({ pictures: on })}
      />
    )
  );
}
