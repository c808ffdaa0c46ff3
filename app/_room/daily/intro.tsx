import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { phrase, say, sentences, t } from "@/lib/words/words";
import { useToday } from "../../_client/use-today";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { formatDay } from "../../_text/dates";
import { ExpectedTime } from "../../_widgets/expected-time";
import { confirmAndSend } from "../command-button";
import { StartWithName } from "../start-with-name";

const BARRED = phrase(
  "You are barred from the leaderboards, so it is unranked, but it counts for your streak.",
);

export function DailyIntro({ context }: RoomProps): ReactNode {
  const { roomKey, visible } = context;
  const { data, reload } = useToday();
  const isOver = (today: Day | undefined): boolean => today !== undefined && today !== roomKey.name;
  const isPractice = isOver(data?.today) || visible.room.round > 1;

  async function start(): Promise<void> {
    // Midnight may have passed since this was drawn, and that must be seen before the clock runs.
    const hasJustEnded = !isPractice && isOver((await reload())?.today);
    if (!hasJustEnded) await confirmAndSend(context, { type: "start" });
  }

  return (
    <>
      <h2>{isPractice ? t("Practice") : t("Ready?")}</h2>
      <p className="muted" aria-live="polite">
        {sentences(
          isOver(data?.today) && t("{day} is over.", { day: formatDay(roomKey.name) }),
          isPractice
            ? t("This attempt is unranked, and doesn’t count for your streak.")
            : t("The clock starts when you do, and never pauses."),
          !isPractice && (data?.barred ? say(BARRED) : t("You get one ranked attempt.")),
        )}
      </p>
      <p className="eyebrow">
        <ExpectedTime level={visible.room.difficulty} />
      </p>
      <StartWithName
        label={isPractice || data?.barred ? null : t("Your name on the leaderboard")}
        onStart={start}
      />
      {isOver(data?.today) && (
        <Link href={`/daily/${roomKey.difficulty}/today`}>{t("Play today’s instead")}</Link>
      )}
    </>
  );
}
