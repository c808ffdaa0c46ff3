import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { hasChosenName, identity, markNameChosen, rename } from "@/lib/client/identity";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { formatDay } from "../../_text/dates";
import { ActionButton } from "../../_ui/button";
import { useObservable } from "../../_ui/hooks";
import { TextForm } from "../../_ui/text-form";
import { ExpectedTime } from "../../_widgets/expected-time";
import { confirmAndSend } from "../command-button";

const BARRED =
  "You are barred from the leaderboards, so it is unranked, but it counts for your streak.";

export function DailyIntro({ context }: RoomProps): ReactNode {
  const { roomKey, visible } = context;
  const { data, reload } = useApi("GET /api/daily", {});
  const isOver = (today: Day | undefined): boolean => today !== undefined && today !== roomKey.name;
  const isPractice = isOver(data?.today) || visible.room.round > 1;

  async function start(): Promise<void> {
    // Midnight may have passed since this was drawn, and that must be seen before the clock runs.
    const hasJustEnded = !isPractice && isOver((await reload())?.today);
    if (!hasJustEnded) await confirmAndSend(context, { type: "start" });
  }

  const player = useObservable(identity, null);
  const asksName = !isPractice && !data?.barred && player !== null && !hasChosenName(player.id);
  async function startAs(name: string): Promise<void> {
    markNameChosen((await rename(name)).id);
    await start();
  }
  return (
    <>
      <h2>{isPractice ? "Practice" : "Ready?"}</h2>
      <p className="muted" aria-live="polite">
        {isOver(data?.today) && `${formatDay(roomKey.name)} is over. `}
        {isPractice
          ? "This attempt is unranked, and doesn’t count for your streak."
          : `The clock starts when you do, and never pauses. ${data?.barred ? BARRED : "You get one ranked attempt."}`}
      </p>
      <p className="eyebrow">
        <ExpectedTime level={visible.room.difficulty} />
      </p>
      {player && asksName ? (
        <TextForm
          label="Your name on the leaderboard"
          button="Start"
          isPrimary
          initial={player.name}
          onSubmit={startAs}
        />
      ) : (
        <ActionButton className="primary" action={start}>
          Start
        </ActionButton>
      )}
      {isOver(data?.today) && (
        <Link href={`/daily/${roomKey.difficulty}/today`}>Play today’s instead</Link>
      )}
    </>
  );
}
