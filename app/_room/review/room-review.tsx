import type { ReactNode } from "react";
import { formatKey, pathOf } from "@/lib/links/key";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ReviewLoader } from "../../_review/round-review";
import { stayOnPage } from "./review-link";

export function RoomReview({
  context: { roomKey, visible },
  round,
}: RoomProps & { round: string }): ReactNode {
  const isLobbyOpen = visible.room.startsAt === null;
  const back = (
    <a
      className={isLobbyOpen ? "button primary" : "muted"}
      href={pathOf(roomKey)}
      onClick={stayOnPage}
    >
      {isLobbyOpen ? t("To the lobby") : t("Back to the game")}
    </a>
  );
  return <ReviewLoader room={formatKey(roomKey)} round={round} back={back} />;
}
