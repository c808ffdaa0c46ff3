import type { ReactNode } from "react";
import { rename } from "@/lib/client/identity";
import { usePlayer } from "../_client/use-player";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";
import { WithAvatar } from "./avatar-picker";

export function NameForm(): ReactNode {
  const player = usePlayer();
  const save = async (name: string): Promise<void> =>
    toast(`You are now ${(await rename(name)).name}.`);
  return (
    <WithAvatar>
      <TextForm
        key={player?.name}
        label="Your name"
        button="Save"
        savesOnLeaving
        initial={player?.name}
        onSubmit={save}
      />
    </WithAvatar>
  );
}
