import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { pathOf } from "@/lib/links/key";
import { isRunning } from "@/lib/room/room";
import type { RoomContext } from "../../_play/context";

/** The round whose review the URL asks for. The review closes when a new round starts. */
export function useReviewedRound({ roomKey, visible }: RoomContext): string | null {
  const round = useSearchParams().get("review");
  const isInterrupted = round !== null && isRunning(visible.room);
  useEffect(() => {
    if (isInterrupted) history.replaceState(null, "", pathOf(roomKey));
  }, [isInterrupted, roomKey]);
  return isInterrupted ? null : round;
}
