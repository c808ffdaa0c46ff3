import type { ReactNode } from "react";
import type { Day } from "@/lib/basics/dates";
import { formatTime } from "@/lib/basics/time";
import { hasChosenName, identity, noteNameChosen, rename } from "@/lib/client/identity";
import type { InRoom } from "../_play/context";
import { dayName } from "../_site/dates";
import { Link } from "../_site/link";
import { ExpectedTime } from "../_site/pace";
import { useApi } from "../_site/use-api";
import { ActionButton } from "../_ui/button";
import { useObservable } from "../_ui/hooks";
import { Name } from "../_ui/name";
import { TextForm } from "../_ui/text-form";
import { CommandButton, sendOnceAgreed } from "./command-button";

/* What stands in the board's place until a player starts by themselves. */

export function GhostIntro({ context }: InRoom): ReactNode {
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  return (
    <>
      <h2>Race {data ? <Name name={data.name} /> : "a friend"}</h2>
      <p className="muted">
        They took {formatTime(context.visible.room.ghost?.timeMs ?? 0)}
        {data?.helped && ", with help"}. You will see their board fill, just as it did.
      </p>
      <CommandButton context={context} className="primary" command={{ type: "start" }}>
        Start
      </CommandButton>
    </>
  );
}

const BARRED =
  "You are barred from the leaderboards, so it is unranked, but it counts for your streak.";

export function DailyIntro({ context }: InRoom): ReactNode {
  const { roomKey, visible } = context;
  const { data, reload } = useApi("GET /api/daily", {});
  const isOver = (today: Day | undefined): boolean => today !== undefined && today !== roomKey.name;
  const isPractice = isOver(data?.today) || visible.room.round > 1;

  async function start(): Promise<void> {
    // Midnight may have passed since this was drawn, and that must be seen before the clock runs.
    const hasJustEnded = !isPractice && isOver((await reload())?.today);
    if (!hasJustEnded) await sendOnceAgreed(context, { type: "start" });
  }

  const player = useObservable(identity, null);
  const asksName = !isPractice && !data?.barred && player !== null && !hasChosenName(player.id);
  async function startAs(name: string): Promise<void> {
    noteNameChosen((await rename(name)).id);
    await start();
  }
  return (
    <>
      <h2>{isPractice ? "Practice" : "Ready?"}</h2>
      <p className="muted" aria-live="polite">
        {isOver(data?.today) && `${dayName(roomKey.name)} is over. `}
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
        <ActionButton className="primary" onAct={start}>
          Start
        </ActionButton>
      )}
      {isOver(data?.today) && (
        <Link href={`/daily/${roomKey.difficulty}/today`}>Play today’s instead</Link>
      )}
    </>
  );
}
