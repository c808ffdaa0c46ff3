import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { formatTime } from "@/lib/basics/time";
import type { Leaderboard, ResultStatus } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { formatDetails, formatOrdinal } from "@/lib/words/format";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { siteName } from "../_client/site-name";
import { useApi } from "../_client/use-api";
import { ActionButton } from "../_ui/button";
import { siteOrigin } from "../_ui/hooks";
import { levelInSentence } from "../_ui/levels";
import { rich } from "../_ui/rich";
import { share } from "../_ui/sharing";
import styles from "./widgets.module.css";

const WHY_UNRANKED: Readonly<Record<ResultStatus, Phrase | "">> = {
  ranked: "",
  helped: phrase("Unranked, since you had help. It counts for your streak."),
  late: phrase("This was practice, or came after the leaderboard had closed, so it is unranked."),
  flagged: phrase(
    "That is under 0.4 seconds for each empty square, faster than a person can go, so it is kept off the leaderboards.",
  ),
  hidden: phrase("Whoever runs this site has taken this time off the leaderboards."),
  barred: phrase("Whoever runs this site has barred you from the leaderboards."),
  second: phrase(
    "Unranked, since you had begun this puzzle earlier on another device. It counts for your streak.",
  ),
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
    me.rank === null || total < 2
      ? ""
      : t("{place} of {total, number}", { place: formatOrdinal(me.rank), total });
  const textToShare = (): string =>
    [
      t("{site} daily {date}, {difficulty}", {
        site: siteName(),
        date,
        difficulty: levelInSentence(difficulty),
      }),
      formatDetails([
        `⏱ ${formatTime(me.timeMs)}`,
        me.status === "late" && t("as practice"),
        me.helped && t("with help"),
      ]),
      picture,
      place && `🏅 ${place}`,
    ]
      .filter(Boolean)
      .join("\n");
  return (
    <div className={styles.result}>
      <p>
        {me.rank === null ? (
          say(WHY_UNRANKED[me.status])
        ) : (
          <b>{place || t("You are the first to solve it")}</b>
        )}
        {me.percentile !== null &&
          me.percentile > 0 &&
          ` · ${t("faster than {percent}% of the others", { percent: me.percentile })}`}
      </p>
      {picture && (
        <figure>
          <span
            className={styles.picture}
            role="img"
            aria-label={t("My solve, from start to finish")}
          >
            {picture}
          </span>
          <figcaption className="muted">
            {rich(
              "Your solve from start to finish: <s>🟩 flying</s> <s>🟨 steady</s> <s>⬜ thinking</s>",
              { s: (text) => <span>{text}</span> },
            )}
          </figcaption>
        </figure>
      )}
      <ActionButton
        className="primary"
        action={() => share(textToShare(), `${siteOrigin()}/daily/${difficulty}/${date}`)}
      >
        <Share2 /> {t("Share my result")}
      </ActionButton>
    </div>
  );
}
