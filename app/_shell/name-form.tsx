import type { ReactNode } from "react";
import { rename } from "@/lib/client/identity";
import { t } from "@/lib/words/words";
import { usePlayer } from "../_client/use-player";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";
import { WithAvatar } from "./avatar-picker";

export function NameForm(): ReactNode {
  const player = usePlayer();
  async function save(typed: string): Promise<void> {
    const { name, isHidden } = await rename(typed);
    // That has a message of its own.
    if (!isHidden) toast(t("You are now {name}.", { name }));
  }
  return (
    <WithAvatar>
      <TextForm
        key={player?.name}
        label={t("Your name")}
        button={t("Save")}
        savesOnLeaving
        initial={player?.name}
        onSubmit={save}
      />
    </WithAvatar>
  );
}
