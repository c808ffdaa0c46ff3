import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { EndRound, NextRound } from "../social/next-round";
import { nextRoundLabel } from "./headlines";
import { ProvisionalNotice } from "./provisional-notice";
import { RaceCard } from "./race-card";
import { ResultsButton, ResultsLink } from "./results-button";

export function RaceResult({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const others = (
    <>
      {room.endedAt === null && <EndRound context={context} />}
      <ResultsLink context={context} />
      {room.host === me && (
        <ResultsButton context={context}>{t("Download the results")}</ResultsButton>
      )}
    </>
  );
  return (
    <RaceCard context={context} others={others}>
      <ProvisionalNotice context={context} />
      <NextRound context={context} label={nextRoundLabel(room)} />
    </RaceCard>
  );
}
