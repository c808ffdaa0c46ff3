import { useEffect, useState } from "react";
import { listed } from "@/lib/basics/prose";
import { isConnected } from "@/lib/room/presence";
import { isDone, type PlayerId } from "@/lib/room/room";
import { labelOf } from "@/lib/room/visible-room";
import type { RoomContext } from "../../_play/context";
import { isolated } from "../../_ui/name";
import type { Question } from "../../_ui/question";

/** What to ask before a rematch, if it would take the board from somebody who is going on unscored. */
export function useRematchQuestion({ connection, visible }: RoomContext): Question | undefined {
  const { members, endedAt } = visible.room;
  const [movers, setMovers] = useState<{ since: number | null; ids: readonly PlayerId[] }>();
  useEffect(
    () =>
      connection.news.subscribe(() => {
        const news = connection.news.get();
        if (endedAt === null || news?.type !== "event" || news.event.type !== "progress") return;
        const { member } = news.event;
        setMovers((known) => ({
          since: endedAt,
          ids: [...new Set([member, ...(known?.since === endedAt ? known.ids : [])])],
        }));
      }),
    [connection, endedAt],
  );
  const names = members
    .filter(
      (each) =>
        movers?.since === endedAt &&
        movers.ids.includes(each.id) &&
        !isDone(each) &&
        isConnected(each),
    )
    .map(({ id }) => isolated(labelOf(visible, id)));
  if (names.length === 0) return undefined;
  return {
    title: "Go on to the next round?",
    text: `${listed(names)} ${names.length === 1 ? "is" : "are"} still solving, and won’t be able to finish.`,
    yes: "Go on",
  };
}
