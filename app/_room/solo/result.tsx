import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import type { Games } from "@/lib/protocol/http";
import { boardOf, type Member, memberOf, sameDifficulty } from "@/lib/room/room";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { countFilled } from "@/lib/sudoku/grid";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { ResultCard } from "../result-card";

function headlineOf({ finish, helped }: Member, games: Games, best: number | undefined): string {
  if (games.totals.finished === 1) return "Your first solve!";
  return best === finish?.timeMs && !helped ? "A personal best!" : "Solved!";
}

function praiseFor({ finish, helped }: Member, digits: string, best: number | undefined): string {
  if (helped) return `You found all ${digits}.`;
  const isSlower = finish && !finish.repeat && best !== undefined && best < finish.timeMs;
  return `You found all ${digits} by yourself.${isSlower ? ` Your best is ${formatTime(best)}.` : ""}`;
}

export function SoloResult({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const difficulty = sameDifficulty(room);
  const harder = DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) + 1);
  const { data } = useApi("GET /api/me/games", { limit: 1 });
  const best = data?.bests.find((each) => each.difficulty === difficulty)?.timeMs;
  const member = memberOf(room, me);
  const digits = pluralise(countFilled(boardOf(room, me).entry), "digit");
  return (
    <ResultCard
      context={context}
      headline={member && data ? headlineOf(member, data, best) : "Solved!"}
    >
      {member && <p className="centred">{praiseFor(member, digits, best)}</p>}
      {member?.finish?.flagged && (
        <p className="muted centred">
          That was faster than a person can go, so it isn’t a personal best.
        </p>
      )}
      <div className="tiles">
        <Link className="button primary" href={`/solo/${difficulty}`}>
          New puzzle
        </Link>
        {harder && !member?.helped && (
          <Link className="button" href={`/solo/${harder}`}>
            Try {harder}
          </Link>
        )}
      </div>
    </ResultCard>
  );
}
