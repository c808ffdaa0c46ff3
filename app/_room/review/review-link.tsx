import type { MouseEvent, ReactNode } from "react";
import { mayBeOffline } from "@/lib/client/network";
import { pathOf, type RoomKey } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { isPlainClick } from "../../_shell/link";
import { showOfflineNotice } from "../../_shell/offline-notice";

/* A review opens inside its room's page, so that whoever looks at one is still in the room. */

/** Whether the present round is over, and has something to look back on. */
export const hasReview = ({ room }: VisibleRoom): boolean =>
  room.endedAt !== null && (!modeOf(room).isOneTeam || Object.keys(room.boards).length > 0);

/** Changes the address and keeps the page, with its connection. */
export function stayOnPage(event: MouseEvent<HTMLAnchorElement>): void {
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
