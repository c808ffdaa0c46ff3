import { type ReactNode, useEffect } from "react";
import { identity, type Player, rename, signIn } from "@/lib/client/identity";
import { useObservable } from "../_ui/hooks";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";

export function usePlayer(): Player | null {
  // Whatever needs the server says so itself if it can't be reached.
  useEffect(() => void signIn().catch(() => undefined), []);
  return useObservable(identity, null);
}

export function NameForm(): ReactNode {
  const player = usePlayer();
  const save = async (name: string): Promise<void> =>
    toast(`You are now ${(await rename(name)).name}.`);
  return (
    <TextForm
      key={player?.name}
      label="Your name"
      button="Save"
      savesOnLeaving
      initial={player?.name}
      onSubmit={save}
    />
  );
}
