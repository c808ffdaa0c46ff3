import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { formatCount, formatOrdinal } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import type { Leaderboard, ResultStatus } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { siteName } from "../_client/site-name";
import { useApi } from "../_client/use-api";
import { ActionButton } from "../_ui/button";
import { siteOrigin } from "../_ui/hooks";
import { share } from "../_ui/sharing";
import styles from "./widgets.module.css";

const WHY_UNRANKED: Readonly<Record<ResultStatus, string>> = {
  ranked: "",
  helped: "Unranked, since you had help. It counts for your streak.",
  late: "This was practice, or came after the leaderboard had closed, so it is unranked.",
  flagged:
    "That is under 0.4 seconds for each empty square, faster than a person can go, so it is kept off the leaderboards.",
  hidden: "Whoever runs this site has taken this time off the leaderboards.",
  barred: "Whoever runs this site has barred you from the leaderboards.",
  second:
    "Unranked, since you had begun this puzzle earlier on another device. It counts for your streak.",
};

export const leaderboardPath = (difficulty: string, date: Day): string =>
  `/daily?difficulty=${difficulty}&date=${date}`;

/** My place on a day's leaderboard, and a way to share it that gives nothing of the puzzle away. */
export function DailyResult({
  leaderboard: { me, total, date },
  difficulty,
}: {
  leaderboard: Leaderboard;
  difficulty: Difficulty;
}): ReactNode {
  // Fetched ahead, since a browser shares only straight after a tap.
  const picture = useApi(
    "GET /api/daily/:difficulty/:date/picture",
    me ? { difficulty, date } : null,
  ).data?.picture;
  if (!me) return null;
  const place =
    me.rank === null || total < 2 ? "" : `${formatOrdinal(me.rank)} of ${formatCount(total)}`;
  const textToShare = (): string =>
    [
      `${siteName()} daily ${date}, ${difficulty}`,
      `⏱ ${formatTime(me.timeMs)}${me.status === "late" ? ", as practice" : ""}${me.helped ? ", with help" : ""}`,
      picture,
      place && `🏅 ${place}`,
    ]
      .filter(Boolean)
      .join("\n");
  return (
    <div className={styles.result}>
      <p>
        {me.rank === null ? (
          WHY_UNRANKED[me.status]
        ) : (
          <b>{place || "You are the first to solve it"}</b>
        )}
        {me.percentile !== null &&
          me.percentile > 0 &&
          `, faster than ${me.percentile}% of the others`}
      </p>
      {picture && (
        <figure>
          <span className={styles.picture} role="img" aria-label="My solve, from start to finish">
            {picture}
          </span>
          <figcaption className="muted">
            Your solve from start to finish: <span>🟩 flying</span> <span>🟨 steady</span>{" "}
            <span>⬜ thinking</span>
          </figcaption>
        </figure>
      )}
      <ActionButton
        className="primary"
        action={() => share(textToShare(), `${siteOrigin()}/daily/${difficulty}/${date}`)}
      >
        <Share2 /> Share my result
      </ActionButton>
    </div>
  );
}
