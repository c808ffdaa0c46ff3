import type { ReactNode } from "react";
import { hasChosenName, identity, nameConfirmed } from "@/lib/client/identity";
import { playersOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomContext, RoomProps } from "../../_play/context";
import { useObservable } from "../../_ui/hooks";
import { MemberName } from "../../_ui/name";
import { AskName } from "../social/ask-name";
import { InvitedBy } from "../social/invite";
import styles from "../social/social.module.css";

const NAMED = 6;

/** Whether somebody was invited, and has yet to say who they are. It lasts past their first move, so that the board doesn't jump. */
export function useIsNewGuest({ visible: { room, me } }: RoomContext): boolean {
  useObservable(nameConfirmed, null);
  return room.owner !== null && room.owner !== me && !hasChosenName(identity.get()?.id ?? me);
}

/** It stands above the board, since a phone has no room beside it. */
export function TeamWelcome({ context }: RoomProps): ReactNode {
  const { visible } = context;
  if (!useIsNewGuest(context)) return null;
  const others = playersOf(visible.room).filter(({ id }) => id !== visible.me);
  return (
    <aside className={`stack ${styles.welcome}`} aria-label={t("Invitation")}>
      <InvitedBy context={context} />
      <p className="row">
        <span className="muted">{t("In this room:")}</span>
        {others.slice(0, NAMED).map(({ id, seat }) => (
          <MemberName key={id} visible={visible} id={id} seat={seat} />
        ))}
        {others.length > NAMED && t("and {count} more", { count: others.length - NAMED })}
      </p>
      <AskName isMain />
    </aside>
  );
}
