import { type ReactNode, useEffect, useRef } from "react";
import {
  hasChosenName,
  identity,
  markNameChosen,
  nameConfirmed,
  rename,
} from "@/lib/client/identity";
import { t } from "@/lib/words/words";
import { WithAvatar } from "../../_shell/avatar-picker";
import { useObservable } from "../../_ui/hooks";
import { TextForm } from "../../_ui/text-form";
import { toastError } from "../../_ui/toast";

/** Asks a newcomer's name, once. They are in the room meanwhile, so a race never waits for it. */
export function AskName({ isMain = false }: { isMain?: boolean }): ReactNode {
  const player = useObservable(identity, null);
  useObservable(nameConfirmed, null);
  // The race may start mid-typing. Save what was typed, which is better than a random name.
  const typed = useRef("");
  useEffect(() => () => void (typed.current.trim() && rename(typed.current).catch(toastError)), []);
  if (!player || hasChosenName(player.id)) return null;
  const { id, name: madeUp } = player;

  async function save(name: string): Promise<void> {
    if (name !== madeUp) await rename(name);
    typed.current = "";
    markNameChosen(id);
  }
  return (
    // One tap, and typing replaces the name.
    <section
      aria-label={t("Welcome")}
      onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
    >
      <WithAvatar>
        <TextForm
          label={t("What’s your name?")}
          button={t("That’s me")}
          isPrimary={isMain}
          savesOnLeaving
          initial={madeUp}
          onDraft={(text) => (typed.current = text)}
          onSubmit={save}
        />
      </WithAvatar>
    </section>
  );
}
