import type { ReactNode } from "react";
import { hasFreeSeat } from "@/lib/room/members/seating";
import { isCompetitionOver } from "@/lib/room/race/champion";
import { memberOf } from "@/lib/room/room";
import { mayEnd, onlyHostGoesOn } from "@/lib/room/rounds";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ActionButton } from "../../_ui/button";
import { DifficultyPicker } from "../../_ui/difficulty-picker";
import { Folded } from "../../_ui/folded";
import { usePolled } from "../../_ui/hooks";
import { CommandButton, confirmAndSend } from "../command-button";
import { endWarningOf } from "../end-warning";
import { useRematchQuestion } from "./use-rematch-question";

/** Ends the round for whoever may, by the server's own rule. */
export function EndRound({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const member = memberOf(visible.room, visible.me);
  const canEnd = usePolled(
    () => member !== undefined && mayEnd(visible.room, member, connection.now()),
    1000,
  );
  if (!canEnd) return null;
  const question = {
    title: t("End the round?"),
    text: endWarningOf(visible.room),
    yes: t("End the round"),
  };
  return (
    <CommandButton context={context} command={{ type: "end" }} question={question}>
      {t("End the round for everyone")}
    </CommandButton>
  );
}

/** The controls that start a shared room's next round. */
export function NextRound({ context, label }: RoomProps & { label: string }): ReactNode {
  const { room, me } = context.visible;
  const question = useRematchQuestion(context);
  const begin = (difficulty?: Difficulty): Promise<void> =>
    confirmAndSend(context, { type: "rematch", difficulty }, question);
  if (room.endedAt === null) return <p className="centred">{t("The others are still solving.")}</p>;
  if (room.host !== me && isCompetitionOver(room)) return null;
  const hostDecides = onlyHostGoesOn(room);
  if (room.host !== me && (hostDecides || memberOf(room, me)?.role !== "player")) {
    return (
      <>
        <p className="muted centred">
          {hostDecides
            ? t("The next round begins when the host asks for it.")
            : t("The next round begins when a player asks for it.")}
        </p>
        <JoinIn context={context} />
      </>
    );
  }
  return (
    <>
      <ActionButton className="primary" action={() => begin()}>
        {label}
      </ActionButton>
      {room.options.rounds === null && (
        <Folded summary={t("At another difficulty")}>
          <DifficultyPicker value={room.difficulty} onPick={begin} />
        </Folded>
      )}
    </>
  );
}

/** Lets a spectator play: now if there is a seat, or else next round. */
export function JoinIn({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const canPlayNow = usePolled(() => hasFreeSeat(visible.room, connection.now()), 1000);
  const member = memberOf(visible.room, visible.me);
  if (member?.role === "player" || (!canPlayNow && !member?.watching)) return null;
  return (
    <CommandButton
      context={context}
      className={member?.id === visible.room.host ? undefined : "primary"}
      command={{ type: "watch", on: false }}
    >
      {canPlayNow ? t("Join in") : t("Play the next round")}
    </CommandButton>
  );
}
