import { useSearchParams } from "next/navigation";
import { lazy, type MouseEvent, type ReactNode, Suspense, useEffect } from "react";
import { formatKey, pathOf, type RoomKey } from "@/lib/room/key";
import { isRunning } from "@/lib/room/room";
import { Veil } from "../_board/board";
import { Stage, StageTitle } from "../_board/stage";
import type { InRoom, RoomContext } from "./context";

/* A review opens inside its room's page, so that whoever looks at one is still in the room. */

const ReviewLoader = lazy(async () => ({
  default: (await import("../_review/round-review")).ReviewLoader,
}));

/** Changes the address and keeps the page, with its connection. */
function stayOnPage(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", event.currentTarget.href);
  scrollTo(0, 0);
}

export function ReviewLink({
  roomKey,
  round,
  className,
  children,
}: {
  roomKey: RoomKey;
  round: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <a className={className} href={`${pathOf(roomKey)}?review=${round}`} onClick={stayOnPage}>
      {children}
    </a>
  );
}

/** The round that the address asks to look back on. A round that starts puts an end to that. */
export function useReviewedRound({ roomKey, visible }: RoomContext): string | null {
  const round = useSearchParams().get("review");
  const isInterrupted = round !== null && isRunning(visible.room);
  useEffect(() => {
    if (isInterrupted) history.replaceState(null, "", pathOf(roomKey));
  }, [isInterrupted, roomKey]);
  return isInterrupted ? null : round;
}

export function RoomReview({
  context: { roomKey, visible },
  round,
}: InRoom & { round: string }): ReactNode {
  const isLobbyOpen = visible.room.startsAt === null;
  const back = (
    <a
      className={isLobbyOpen ? "button primary" : "muted"}
      href={pathOf(roomKey)}
      onClick={stayOnPage}
    >
      {isLobbyOpen ? "To the lobby" : "Back to the game"}
    </a>
  );
  return (
    <Suspense fallback={<Stage bar={<StageTitle title="Review" />} board={<Veil />} />}>
      <ReviewLoader room={formatKey(roomKey)} round={round} back={back} />
    </Suspense>
  );
}
