import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ReviewLink } from "../review/review-link";
import { ResultsButton, ResultsLink } from "./results-button";

// A lobby shows all of these once a round has been played, so they load as one script.
export { ProvisionalNotice, StartButton } from "./provisional-notice";

export function LastRoundLinks({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  return (
    <>
      <ReviewLink className="button" roomKey={context.roomKey} round={room.round - 1}>
        {t("Replay the last round")}
      </ReviewLink>
      <ResultsLink context={context} />
      {room.host === me && (
        <ResultsButton context={context}>{t("Download the results")}</ResultsButton>
      )}
    </>
  );
}
