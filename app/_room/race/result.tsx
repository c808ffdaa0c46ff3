import type { ReactNode } from "react";
import { championOf } from "@/lib/room/race/places";
import type { RoomProps } from "../../_play/context";
import { NextRound } from "../social/next-round";
import { ProvisionalNotice } from "./provisional-notice";
import { ResultsButton } from "./results-button";
import { Standings } from "./standings";

export function RaceResult({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  return (
    <>
      <ProvisionalNotice context={context} />
      <NextRound context={context} label={championOf(room) ? "New match" : "Rematch"} />
      {room.endedAt !== null && <Standings context={context} />}
      {room.host === me && (
        <ResultsButton context={context} className="quiet muted">
          Download the results
        </ResultsButton>
      )}
    </>
  );
}
