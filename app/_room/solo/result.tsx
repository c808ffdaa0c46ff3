import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { type Member, memberOf } from "@/lib/room/room";
import { sameDifficulty } from "@/lib/room/rounds";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { RecoveryKeyReminder } from "../../_widgets/recovery-key-reminder";

function noteOn({ finish, helped }: Member, best: number | undefined): string {
  if (finish?.flagged) return "Too fast for a person, so no personal best.";
  if (finish?.repeat) return "You had solved this one before, so no personal best.";
  if (best === undefined)
    return helped ? "Solve one unaided to set a personal best." : "Nicely done.";
  return best === finish?.timeMs && !helped
    ? "A personal best!"
    : `Your best is ${formatTime(best)}.`;
}

export function SoloResult({ context: { visible } }: RoomProps): ReactNode {
  const difficulty = sameDifficulty(visible.room);
  const harder = DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) + 1);
  const { data } = useApi("GET /api/me/games", { limit: 1 });
  const best = data?.bests.find((each) => each.difficulty === difficulty)?.timeMs;
  const member = memberOf(visible.room, visible.me);
  return (
    <>
      <p className="muted">{member && data ? noteOn(member, best) : "\u00a0"}</p>
      <div className="tiles">
        <Link className="button primary" href={`/solo/${difficulty}`}>
          New puzzle
        </Link>
        {harder && (
          <Link className="button" href={`/solo/${harder}`}>
            Try {harder}
          </Link>
        )}
      </div>
      <RecoveryKeyReminder />
    </>
  );
}
