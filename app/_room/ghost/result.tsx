import type { ReactNode } from "react";
import { memberOf, type Room, sameDifficulty } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { isolateBidi } from "../../_ui/name";
import { ChallengeResults } from "../../_widgets/challenge-results";
import { ResultCard } from "../result-card";

function headlineOf(room: Room, me: string, challenger: string | undefined): string {
  const finish = memberOf(room, me)?.finish;
  if (!finish) return t("Good try");
  if (finish.timeMs >= (room.ghost?.timeMs ?? 0)) return t("Solved!");
  return challenger === undefined
    ? t("You won!")
    : t("You beat {name}!", { name: isolateBidi(challenger) });
}

export function GhostResult({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  return (
    <ResultCard
      context={context}
      headline={headlineOf(room, me, data?.mine === false ? data.name : undefined)}
    >
      {data && <ChallengeResults challenge={data} />}
      <Link className="button primary" href={`/solo/${sameDifficulty(room)}`}>
        {t("New puzzle")}
      </Link>
    </ResultCard>
  );
}
