import { type ReactNode, useState } from "react";
import { phrase, type Phrase, t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { Select } from "../../_ui/fields";
import { CommandButton } from "../command-button";

const PACES = { close: undefined, gentle: 2, casual: 1, quick: 0.55, expert: 0.3 };
const NAMES: Readonly<Record<keyof typeof PACES, Phrase>> = {
  close: phrase("A close match"),
  gentle: phrase("Gentle"),
  casual: phrase("Casual"),
  quick: phrase("Quick"),
  expert: phrase("computer|Expert"),
};

export function AddComputer({ context }: RoomProps): ReactNode {
  const [strength, setStrength] = useState<keyof typeof PACES>("close");
  return (
    <div className="row tight" data-repeats>
      <Select
        label={t("A computer’s strength")}
        hideLabel
        options={NAMES}
        value={strength}
        onChange={setStrength}
      />
      <CommandButton context={context} command={{ type: "add-computer", pace: PACES[strength] }}>
        {t("Add a computer")}
      </CommandButton>
    </div>
  );
}
