import { type ReactNode, useEffect, useState } from "react";
import type { VisibleEvent } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { REACTIONS } from "@/lib/room/reactions";
import { memberOf, sharesBoard, teamOf } from "@/lib/room/room";
import { startOf } from "@/lib/room/time/clock";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { useSettings } from "../../_client/settings";
import { cue, type Moment } from "../../_client/sounds";
import type { RoomProps } from "../../_play/context";
import { useNotifications } from "../../_play/use-notifications";
import { useOnChange } from "../../_ui/hooks";
import { isolateBidi, Name } from "../../_ui/name";
import { toast } from "../../_ui/toast";
import styles from "./social.module.css";
import { restoreTitle, showInTitle } from "./tab-title";

const REACTION_SHOWN_MS = 2500;
const REACTIONS_SHOWN = 5;
/** A longer toast would hide the board. */
const CHAT_SHOWN = /^(.{45}).+/u;

function isChatInView(): boolean {
  const { top = Infinity, bottom = 0 } =
    document.querySelector("[role=log]")?.getBoundingClientRect() ?? {};
  return top >= 0 && bottom <= innerHeight && top < bottom;
}

/** A win's sound waits for the solve's, and for the podium's first place. */
const WIN_AFTER_MS = 800;

/** The sound and the tab's title that mark an event. It may have either, or neither. */
function signalsOf(event: VisibleEvent, visible: VisibleRoom): [sound?: Moment, title?: string] {
  const { room, me } = visible;
  const who = "member" in event ? isolateBidi(labelOf(visible, event.member)) : "";
  if (event.type === "joined" && !event.watching) return ["join", t("{who} has joined", { who })];
  if (event.type === "start" && modeOf(room).hasPlaces)
    return [undefined, t("The race is starting!")];
  // A player's own solve is celebrated with their result.
  if (
    event.type === "solved" &&
    sharesBoard(room, me) &&
    teamOf(room, me).some(({ id }) => id === event.member)
  )
    return [undefined, t("Solved together!")];
  if (event.type === "solved" && event.member !== me && !room.options.gentle)
    return ["finish", t("{who} has finished", { who })];
  if (event.type === "ended" && event.tallies) return ["finish", t("The round is over")];
  return [];
}

/** Draws attention to a shared room's events, with sounds, the tab's title, reactions and chat toasts. */
export function Alerts({ context: { connection, visible } }: RoomProps): ReactNode {
  const { sounds, muted } = useSettings();
  const [reactions, setReactions] = useState<{ key: number; name: string; sign: string }[]>([]);

  useNotifications(connection, (notification) => {
    if (notification.type === "react" && !muted.includes(notification.player)) {
      const shown = {
        key: Math.random(),
        name: labelOf(visible, notification.player),
        sign: REACTIONS[notification.reaction],
      };
      setReactions((earlier) => [...earlier.slice(1 - REACTIONS_SHOWN), shown]);
      setTimeout(
        () => setReactions((all) => all.filter((each) => each !== shown)),
        REACTION_SHOWN_MS,
      );
    }
    if (notification.type !== "event") return;
    const { event } = notification;
    const isUnseenLine =
      event.type === "chat" &&
      event.member !== visible.me &&
      !muted.includes(event.member) &&
      !isChatInView();
    if (isUnseenLine)
      toast(
        `${isolateBidi(labelOf(notification.visible, event.member))}: ${isolateBidi(event.text.replace(CHAT_SHOWN, "$1…"))}`,
      );
    const [sound, title] = signalsOf(event, notification.visible);
    if (sound) cue(sound);
    if (title) showInTitle(title);
  });

  useEffect(() => {
    document.addEventListener("visibilitychange", restoreTitle);
    return () => document.removeEventListener("visibilitychange", restoreTitle);
  }, []);

  const { room, me } = visible;
  const hasWon = memberOf(room, me)?.place === 1;
  useOnChange(hasWon, () => hasWon && cue("win", WIN_AFTER_MS));

  const start =
    sounds && modeOf(room).hasPlaces && room.endedAt === null ? startOf(room, me) : null;
  useEffect(() => {
    const left = (start ?? -Infinity) - connection.now();
    // News of the countdown takes a moment to come, so a beep that is just overdue is still played.
    const beeps = [3000, 2000, 1000, 0].filter((before) => left - before > -500);
    const stops = beeps.map((before) =>
      cue(before === 0 ? "go" : "tick", Math.max(0, left - before)),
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
