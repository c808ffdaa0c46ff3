import { useEffect, useEffectEvent } from "react";
import { toast } from "@/app/_ui/toast";
import { memberOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomContext } from "./context";
import type { Help } from "./use-help";

/** Opens a hint that the teacher has sent, as soon as the pupil can see it. */
export function useSentHint(
  { state, visible: { room, me } }: RoomContext,
  canPlay: boolean,
  help: Help,
): void {
  const isDue = canPlay && state.status === "online" && memberOf(room, me)?.sentHint === "unopened";
  const open = useEffectEvent(() => {
    toast(t("Your teacher sent you a hint."));
    help.ask("hint");
  });
  useEffect(() => {
    if (isDue) open();
  }, [isDue]);
}
