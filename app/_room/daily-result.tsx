import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Leaderboard, ResultStatus } from "@/lib/protocol/http";
import { share } from "../_ui/sharing";

const WHY_UNRANKED: Readonly<Record<ResultStatus, string>> = {
  ranked: "",
  helped: "Unranked, since you had help. It counts for your streak.",
  late: "That day’s leaderboard was closed to this attempt, so it is unranked.",
  flagged:
    "That is under 0.4 seconds for each empty cell, faster than a person can go, so it is kept off the leaderboards.",
  hidden: "Whoever runs this site has taken this time off the leaderboards.",
};

/** My place on a day's leaderboard, and a way to share it that gives nothing of the puzzle away. */
export function DailyResult({
  leaderboard: { me, total, date },
  difficulty,
}: {
  leaderboard: Leaderboard;
  difficulty: string;
}): ReactNode {
  if (!me) return null;
  const place =
    me.rank === null ? "" : `Rank ${me.rank.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  const text = [
    `Seedoku daily ${date}, ${difficulty}`,
    `⏱ ${formatTime(me.timeMs)}${me.helped ? ", with help" : ""}`,
    place && `🏅 ${place}`,
  ]
    .filter(Boolean)
    .join("\n");
  return (
    <div className="notice row apart tight">
      <p>
        {me.rank === null ? WHY_UNRANKED[me.status] : <b>{place}</b>}
        {me.percentile !== null &&
          me.percentile > 0 &&
          `, faster than ${me.percentile}% of the others`}
      </p>
      <button
        className="quiet"
        aria-label="Share my result"
        title="Share my result"
        onClick={() => void share(text, `${location.origin}/daily`)}
      >
        <Share2 />
      </button>
    </div>
  );
}
