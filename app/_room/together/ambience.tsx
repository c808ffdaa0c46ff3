import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { startOf } from "@/lib/room/clock";
import type { VisibleEvent } from "@/lib/room/events";
import { rulesOf } from "@/lib/room/modes";
import { REACTIONS } from "@/lib/room/reactions";
import { memberOf } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/visible-room";
import type { InRoom } from "../../_play/context";
import { useSettings } from "../../_site/settings";
import { isolated, Name } from "../../_ui/name";
import { toast } from "../../_ui/toast";
import { flagTitle, play, restoreTitle, type Tune, wakeAudio } from "./cues";
import styles from "./together.module.css";

const REACTION_SHOWN_MS = 2500;
const REACTIONS_SHOWN = 5;
/** A longer toast would hide the board. */
const CHAT_SHOWN = /^(.{45}).+/u;

function isChatInView(): boolean {
  const { top = Infinity, bottom = 0 } =
    document.querySelector("[role=log]")?.getBoundingClientRect() ?? {};
  return top >= 0 && bottom <= innerHeight && top < bottom;
}

/** The sound and the tab's title that mark an event. It may have either, or neither. */
function cueOf(
  event: VisibleEvent,
  visible: VisibleRoom,
  hasWon: boolean,
): [tune?: Tune, title?: string] {
  const { room, me } = visible;
  const who = "member" in event ? isolated(labelOf(visible, event.member)) : "";
  if (event.type === "joined" && !event.watching) return ["join", `${who} has joined`];
  if (event.type === "start" && rulesOf(room).hasPlaces)
    return [undefined, "The race is starting!"];
  if (event.type === "placed" && event.member === me && event.place === 1 && !hasWon)
    return ["win"];
  if (event.type === "solved")
    return rulesOf(room).hasTeamBoard
      ? ["win", "Solved together!"]
      : ["finish", `${who} has finished`];
  if (event.type === "ended" && event.tallies) return ["finish", "The round is over"];
  return [];
}

/** Lets a shared room be noticed: by sounds, the tab's title, reactions, and chat that is out of view. */
export function Ambience({ context: { connection, visible } }: InRoom): ReactNode {
  const { sounds, muted } = useSettings();
  const [reactions, setReactions] = useState<{ key: number; name: string; sign: string }[]>([]);

  const onNews = useEffectEvent(() => {
    const news = connection.news.get();
    if (news?.type === "react" && !muted.includes(news.player)) {
      const shown = {
        key: Math.random(),
        name: labelOf(visible, news.player),
        sign: REACTIONS[news.reaction],
      };
      setReactions((earlier) => [...earlier.slice(1 - REACTIONS_SHOWN), shown]);
      setTimeout(
        () => setReactions((all) => all.filter((each) => each !== shown)),
        REACTION_SHOWN_MS,
      );
    }
    if (news?.type !== "event") return;
    const { event } = news;
    const isUnseenLine =
      event.type === "chat" &&
      event.member !== visible.me &&
      !muted.includes(event.member) &&
      !isChatInView();
    if (isUnseenLine)
      toast(
        `${isolated(labelOf(news.visible, event.member))}: ${isolated(event.text.replace(CHAT_SHOWN, "$1…"))}`,
      );
    const [tune, title] = cueOf(
      event,
      news.visible,
      memberOf(visible.room, visible.me)?.place === 1,
    );
    if (tune && sounds) play(tune);
    if (title) flagTitle(title);
  });
  useEffect(() => connection.news.subscribe(onNews), [connection]);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    document.addEventListener("visibilitychange", restoreTitle, { signal });
    for (const type of sounds ? ["click", "keyup"] : [])
      addEventListener(type, wakeAudio, { signal });
    // The tap that led here counts too, in most browsers.
    if (sounds && "userActivation" in navigator && navigator.userActivation.hasBeenActive)
      wakeAudio();
    return () => leaving.abort();
  }, [sounds]);

  const { room, me } = visible;
  const start =
    sounds && rulesOf(room).hasPlaces && room.endedAt === null ? startOf(room, me) : null;
  useEffect(() => {
    const left = (start ?? -Infinity) - connection.now();
    // News of the countdown takes a moment to come, so a beep that is just overdue is still played.
    const beeps = [3000, 2000, 1000, 0].filter((before) => left - before > -500);
    const stops = beeps.map((before) =>
      play(before === 0 ? "go" : "tick", Math.max(0, left - before)),
    );
    return () => stops.forEach((stop) => stop());
  }, [connection, start]);

  return (
    <div className={`${styles.floating} screen-only`} aria-hidden>
      {reactions.map(({ key, name, sign }) => (
        <p key={key}>
          <Name name={name} /> <span>{sign}</span>
        </p>
      ))}
    </div>
  );
}
