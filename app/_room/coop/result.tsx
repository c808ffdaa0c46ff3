import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ResultCard } from "../result-card";
import { NextRound } from "../social/next-round";
import { TeamFaces, teamHeadline, TeamSummary } from "./team-summary";

export const TeamResult = ({ context }: RoomProps): ReactNode => (
  <ResultCard
    context={context}
    headline={teamHeadline(context.visible)}
    picture={<TeamFaces visible={context.visible} />}
  >
    <TeamSummary visible={context.visible} />
    <NextRound context={context} label={t("New puzzle")} />
  </ResultCard>
);
