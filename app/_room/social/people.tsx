import type { ReactNode } from "react";
import { isConnected, presenceOf } from "@/lib/room/members/presence";
import type { Member } from "@/lib/room/room";
import type { RoomProps } from "../../_play/context";
import { usePolled } from "../../_ui/hooks";
import { colourOf, MemberName } from "../../_ui/name";
import { describeMember } from "./describe-member";
import styles from "./social.module.css";

function Person({
  context: { connection, visible },
  member,
  children,
}: RoomProps & { member: Member; children: ReactNode }): ReactNode {
  const presence = usePolled(() => presenceOf(member, connection.now()), 1000);
  return (
    <li className={styles.person}>
      <span className={styles.dot} data-seat={colourOf(member.seat)} data-presence={presence} />
      <div className={styles.who}>
        <MemberName visible={visible} id={member.id} seat={member.seat} />
        <span className="muted">{describeMember(visible, member, presence)}</span>
      </div>
      {children}
    </li>
  );
}

/** Who has come. With `actionsFor`, each has a row and its buttons; otherwise they stand side by side. */
export function People({
  context,
  actionsFor,
}: RoomProps & { actionsFor?: (member: Member) => ReactNode }): ReactNode {
  // Spectators with no score are listed only while they are connected.
  const isListed = (member: Member): boolean =>
    member.role === "player" ||
    (member.role === "removed" && member.place !== null && actionsFor !== undefined) ||
    (member.role === "spectator" && (member.score > 0 || isConnected(member)));
  return (
    <ul
      className={actionsFor ? styles.rows : styles.crowd}
      aria-label={actionsFor ? "Everyone" : "People in the room"}
    >
      {context.visible.room.members.filter(isListed).map((member) => (
        <Person key={member.id} context={context} member={member}>
          {actionsFor?.(member)}
        </Person>
      ))}
    </ul>
  );
}
