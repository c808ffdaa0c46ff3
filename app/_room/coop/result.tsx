import type { ReactNode } from "react";
import type { RoomProps } from "../../_play/context";
import { NextRound } from "../social/next-round";
import { TeamSummary } from "./team-summary";

export function TeamResult({ context }: RoomProps): ReactNode {
  return (
    <>
      <TeamSummary visible={context.visible} />
      <NextRound context={context} label="Next puzzle" />
    </>
  );
}
