import type { ReactNode } from "react";
import { hasChosenName, identity, markNameChosen, rename } from "@/lib/client/identity";
import { t } from "@/lib/words/words";
import { ActionButton } from "../_ui/button";
import { useObservable } from "../_ui/hooks";
import { TextForm } from "../_ui/text-form";

interface Props {
  /** The name box's label. Null if nobody else will see the result. */
  readonly label: string | null;
  readonly onStart: () => Promise<void>;
}

/** A Start button. Somebody who still has a made-up name can change it first. */
export function StartWithName({ label, onStart }: Props): ReactNode {
  const player = useObservable(identity, null);
  async function startAs(name: string): Promise<void> {
    markNameChosen((await rename(name)).id);
    await onStart();
  }
  if (label !== null && player && !hasChosenName(player.id))
    return (
      <TextForm
        label={label}
        button={t("Start")}
        isPrimary
        initial={player.name}
        onSubmit={startAs}
      />
    );
  return (
    <ActionButton className="primary" action={onStart}>
      {t("Start")}
    </ActionButton>
  );
}
