import { useSearchParams } from "next/navigation";
import { type MouseEvent, type ReactNode, useEffect } from "react";
import { mayBeOffline } from "@/lib/client/network";
import { formatKey, pathOf, type RoomKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { isRunning } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/visible-room";
import { Veil } from "../_board/board";
import { Stage, StageTitle } from "../_board/stage";
import type { InRoom, RoomContext } from "../_play/context";
import { isPlainClick } from "../_site/link";
import { showOfflineNotice } from "../_site/offline-notice";
import { lazily } from "../_ui/lazily";

/* A review opens inside its room's page, so that whoever looks at one is still in the room. */

const ReviewLoader = lazily(
  async () => (await import("../_review/round-review")).ReviewLoader,
  <Stage bar={<StageTitle title="Review" />} board={<Veil />} />,
);

/** Whether the present round is over, and has something to look back on. */
export const hasReview = ({ room }: VisibleRoom): boolean =>
  room.endedAt !== null && (!rulesOf(room).hasTeamBoard || Object.keys(room.boards).length > 0);

/** Changes the address and keeps the page, with its connection. */
function stayOnPage(event: MouseEvent<HTMLAnchorElement>): void {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  history.pushState(null, "", event.currentTarget.href);
  scrollTo(0, 0);
}

function open(event: MouseEvent<HTMLAnchorElement>): void {
  if (!mayBeOffline()) return stayOnPage(event);
  event.preventDefault();
  showOfflineNotice();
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
    <a className={className} href={`${pathOf(roomKey)}?review=${round}`} onClick={open}>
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
  return <ReviewLoader room={formatKey(roomKey)} round={round} back={back} />;
}
