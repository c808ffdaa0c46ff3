import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Games } from "@/lib/protocol/http";
import { boardOf, type Member, memberOf, sameDifficulty } from "@/lib/room/room";
import { harderThan } from "@/lib/sudoku/difficulty";
import { countFilled } from "@/lib/sudoku/grid";
import { sentences, t } from "@/lib/words/words";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { levelInSentence } from "../../_ui/levels";
import { ResultCard } from "../result-card";

function headlineOf({ finish, helped }: Member, games: Games, best: number | undefined): string {
  if (games.totals.finished === 1) return t("Your first solve!");
  return best === finish?.timeMs && !helped ? t("A personal best!") : t("Solved!");
}

function praiseFor({ finish, helped }: Member, count: number, best: number | undefined): string {
  if (helped) return t("You found all {count, plural, one {# digit} other {# digits}}.", { count });
  const isSlower = finish && !finish.repeat && best !== undefined && best < finish.timeMs;
  return sentences(
    t("You found all {count, plural, one {# digit} other {# digits}} by yourself.", { count }),
    isSlower && t("Your best is {time}.", { time: formatTime(best) }),
  );
}

export function SoloResult({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const difficulty = sameDifficulty(room);
  const harder = harderThan(difficulty);
  const { data } = useApi("GET /api/me/games", { limit: 1 });
  const best = data?.bests.find((each) => each.difficulty === difficulty)?.timeMs;
  const member = memberOf(room, me);
  const digits = countFilled(boardOf(room, me).entry);
  return (
    <ResultCard
      context={context}
      headline={member && data ? headlineOf(member, data, best) : t("Solved!")}
    >
      {member && <p className="centred">{praiseFor(member, digits, best)}</p>}
      {member?.finish?.flagged && (
        <p className="muted centred">
          {t("That was faster than a person can go, so it isn’t a personal best.")}
        </p>
      )}
      <div className="tiles">
        <Link className="button primary" href={`/solo/${difficulty}`}>
          {t("New puzzle")}
        </Link>
        {harder && !member?.helped && (
          <Link className="button" href={`/solo/${harder}`}>
            {t("Try {harder}", { harder: levelInSentence(harder) })}
          </Link>
        )}
      </div>
    </ResultCard>
  );
}
