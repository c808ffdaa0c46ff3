import { X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { formatKey } from "@/lib/links/key";
import { LIMITS } from "@/lib/room/limits";
import { isRunning, memberOf, sharesBoard } from "@/lib/room/room";
import { cleanText } from "@/lib/words/text";
import { say, t } from "@/lib/words/words";
import { useSettings } from "../../_client/settings";
import type { RoomProps } from "../../_play/context";
import { useMissed } from "../../_play/use-missed";
import { MemberName } from "../../_ui/name";
import { TextForm } from "../../_ui/text-form";
import { CommandButton } from "../command-button";
import { Reactions } from "./reactions";
import styles from "./social.module.css";

/** Half-typed lines by room, which outlast the move from lobby to race. */
const drafts = new Map<string, string>();
/** The room whose chat was unmounted in the middle of a line. */
let interrupted: string | null = null;

export const Chat = ({ context }: RoomProps): ReactNode =>
  context.visible.room.options.chat && <OpenChat context={context} />;

function OpenChat({ context }: RoomProps): ReactNode {
  const { connection, roomKey, state, visible } = context;
  const { muted } = useSettings();
  const log = useRef<HTMLDivElement>(null);
  const lines = visible.room.chat.filter(({ player }) => !muted.includes(player));
  const { room, me } = visible;
  const isInTeam = room.options.teams !== null && isRunning(room) && sharesBoard(room, me);
  const missed = useMissed(context);
  const firstUnread = lines.find(({ seq }) => missed?.messages.includes(seq))?.seq;
  const latest = lines.at(-1)?.seq;
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [latest, firstUnread, state.unsentChat.length]);

  // Restore the focus, so that the rest of the line doesn't go to the board. Not on a phone, where the
  // keyboard would hide the board.
  const section = useRef<HTMLElement>(null);
  const name = formatKey(roomKey);
  useLayoutEffect(() => {
    const field = section.current?.querySelector("input");
    if (interrupted === name && matchMedia("(hover: hover)").matches) {
      field?.focus({ preventScroll: true });
      field?.setSelectionRange(field.value.length, field.value.length);
    }
    return () =>
      void (interrupted = field?.value && document.activeElement === field ? name : null);
  }, [name]);

  function send(typed: string): void {
    const text = cleanText(typed, "chat", LIMITS.chatLength);
    if (!text.ok) throw new Error(say(text.error));
    // Chat belongs to no round.
    void connection.send({ type: "chat", text: text.value, round: undefined });
  }

  return (
    <section ref={section} className="stack">
      <div className="row apart">
        <h2 className="eyebrow">{isInTeam ? t("Team chat") : t("Chat")}</h2>
        <Reactions context={context} />
      </div>
      <div
        ref={log}
        className={styles.chat}
        role="log"
        aria-label={t("Chat")}
        tabIndex={lines.length > 0 ? 0 : undefined}
      >
        {lines.map(({ seq, player, text, to }) => {
          const seat = memberOf(visible.room, player)?.seat;
          return (
            <p key={seq}>
              {seq === firstUnread && <b className={styles.unread}>{t("New")}</b>}
              {visible.room.host === visible.me && (
                <CommandButton
                  context={context}
                  className={`quiet ${styles.deletes}`}
                  aria-label={t("Delete the line: {text}", { text })}
                  title={t("Delete for everyone")}
                  command={{ type: "delete-line", line: seq }}
                >
                  <X />
                </CommandButton>
              )}
              <MemberName visible={visible} id={player} seat={seat} /> <bdi>{text}</bdi>
              {to && <i className="muted"> {t("(team)")}</i>}
            </p>
          );
        })}
        {state.unsentChat.map((text, index) => (
          <p key={index} className="muted">
            <bdi>{text}</bdi> <i>{t("waiting")}</i>
          </p>
        ))}
      </div>
      <TextForm
        label={t("Message")}
        hideLabel
        placeholder={t("Say something")}
        button={t("Send")}
        clears
        initial={drafts.get(name)}
        onDraft={(text) => drafts.set(name, text)}
        onSubmit={send}
      />
    </section>
  );
}
