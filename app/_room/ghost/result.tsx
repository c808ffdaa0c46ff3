import type { ReactNode } from "react";
import { sameDifficulty } from "@/lib/room/rounds";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { ChallengeResults } from "../../_widgets/challenge-results";

export function GhostResult({ context }: RoomProps): ReactNode {
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  return (
    <>
      {data && <ChallengeResults challenge={data} />}
      <Link className="button primary" href={`/solo/${sameDifficulty(context.visible.room)}`}>
        New puzzle
      </Link>
    </>
  );
}
