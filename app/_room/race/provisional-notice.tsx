import type { ReactNode } from "react";
import { championOf } from "@/lib/room/race/champion";
import { awaitedPlayers } from "@/lib/room/race/places";
import type { Room } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomContext, RoomProps } from "../../_play/context";
import { usePolled } from "../../_ui/hooks";
import { CommandButton } from "../command-button";
import { namesOrCount } from "./names-or-count";

/** Online pages answer within this time, so a shorter silence shows no notice. */
const BRIEF_SILENCE_MS = 1500;

/** The names of those who are cut off, and might be ahead of where the results have them. */
function useAwaited({ connection, visible }: RoomContext): string {
  const { until, members } = awaitedPlayers(visible.room);
  const others = members.filter(({ id }) => id !== visible.me);
  return usePolled(() => {
    const isBrief = connection.now() - until < BRIEF_SILENCE_MS;
    return namesOrCount(
      visible,
      others.filter(({ tabs }) => !isBrief || tabs.length === 0),
    );
  }, 500);
}

function whatMayChange(room: Room, names: string): string {
  if (room.lastResults)
    return t(
      "The last round’s places may still change: {names} may have got further while offline.",
      { names },
    );
  return championOf(room)
    ? t(
        "The champion and these places may still change: {names} may have got further while offline.",
        { names },
      )
    : t("These places may still change: {names} may have got further while offline.", { names });
}

export function ProvisionalNotice({ context }: RoomProps): ReactNode {
  const names = useAwaited(context);
  if (names === "") return null;
  return (
    <p className="notice" role="status">
      {whatMayChange(context.visible.room, names)}
    </p>
  );
}

/** Starting makes the last round's results final, so it asks first if anybody is still offline. */
export function StartButton({ context, className }: RoomProps & { className: string }): ReactNode {
  const names = useAwaited(context);
  const question = {
    title: t("Start without waiting?"),
    text: t(
      "{names} may have finished the last round while offline. Once this one starts, that can’t change its places.",
      { names },
    ),
    yes: t("Start anyway"),
  };
  return (
    <CommandButton
      context={context}
      className={className}
      command={{ type: "start" }}
      question={names === "" ? undefined : question}
    >
      {t("Start the race")}
    </CommandButton>
  );
}
