import { type ReactNode, useLayoutEffect, useRef } from "react";
import { memberOf } from "@/lib/room/room";
import { nameOf } from "@/lib/room/visible-room";
import { useSettings } from "../_site/settings";
import { TextForm } from "../_ui/fields";
import { Name } from "../_ui/name";
import type { InRoom } from "./context";
import styles from "./room.module.css";

export function Chat({ context: { connection, visible } }: InRoom): ReactNode {
  const { muted } = useSettings();
  const log = useRef<HTMLDivElement>(null);
  const lines = visible.room.chat.filter(({ player }) => !muted.includes(player));
  const latest = lines.at(-1)?.seq;
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [latest]);

  async function say(text: string): Promise<void> {
    if (text.trim() === "") return;
    // Words are for the room, whichever round they arrive in.
    const ack = await connection.send({ type: "chat", text, round: undefined });
    if (!ack.ok) throw new Error(ack.error.message);
  }

  return (
    <section className="stack">
      <h2 className="eyebrow">Chat</h2>
      <div ref={log} className={styles.chat} role="log" aria-label="Chat" tabIndex={0}>
        {lines.length === 0 && <p className="muted">Nothing has been said yet.</p>}
        {lines.map(({ seq, player, text }) => {
          const seat = memberOf(visible.room, player)?.seat;
          return (
            <p key={seq}>
              <Name name={nameOf(visible, player)} seat={seat} /> <bdi>{text}</bdi>
            </p>
          );
        })}
      </div>
      <TextForm
        label="Message"
        hideLabel
        placeholder="Say something"
        button="Send"
        clears
        onSubmit={say}
      />
    </section>
  );
}
