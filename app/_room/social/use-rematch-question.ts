import { useState } from "react";
import { isConnected } from "@/lib/room/members/presence";
import { isDone, type PlayerId } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomContext } from "../../_play/context";
import { useNotifications } from "../../_play/use-notifications";
import type { Confirmation } from "../../_ui/confirm";
import { namesOrCount } from "../race/names-or-count";

/** What to ask before a rematch, if it would take the board from somebody who is going on unscored. */
export function useRematchQuestion({ connection, visible }: RoomContext): Confirmation | undefined {
  const { members, endedAt } = visible.room;
  const [movers, setMovers] = useState<{ since: number | null; ids: readonly PlayerId[] }>();
  useNotifications(connection, (notification) => {
    if (endedAt === null || notification.type !== "event" || notification.event.type !== "progress")
      return;
    const { member } = notification.event;
    setMovers((known) => ({
      since: endedAt,
      ids: [...new Set([member, ...(known?.since === endedAt ? known.ids : [])])],
    }));
  });
  const solving = members.filter(
    (each) =>
      movers?.since === endedAt &&
      movers.ids.includes(each.id) &&
      !isDone(each) &&
      isConnected(each),
  );
  if (solving.length === 0) return undefined;
  return {
    title: t("Go on to the next round?"),
    text: t(
      "{count, plural, one {{names} is} other {{names} are}} still solving, and won’t be able to finish.",
      { count: solving.length, names: namesOrCount(visible, solving) },
    ),
    yes: t("Go on"),
  };
}
