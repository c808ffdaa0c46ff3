import type { ReactNode } from "react";
import { isConnected, presenceOf } from "@/lib/room/members/presence";
import type { Member } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { Folded } from "../../_ui/folded";
import { usePolled } from "../../_ui/hooks";
import { Avatar, Name } from "../../_ui/name";
import { describeMember } from "./describe-member";
import styles from "./social.module.css";

function Person({
  context: { connection, visible },
  member,
}: RoomProps & { member: Member }): ReactNode {
  const presence = usePolled(() => presenceOf(member, connection.now()), 1000);
  const notes = usePolled(() => describeMember(visible, member, connection.now()), 1000);
  return (
    <span className={styles.person} data-presence={presence}>
      <Avatar visible={visible} id={member.id} />
      <span className={styles.who}>
        <Name name={labelOf(visible, member.id)} seat={member.seat} />
        <span className="muted">{notes}</span>
      </span>
    </span>
  );
}

/** Who has come. With `actionsFor`, each has a row that opens to their controls; otherwise they stand side by side. */
export function People({
  context,
  actionsFor,
}: RoomProps & { actionsFor?: (member: Member) => ReactNode }): ReactNode {
  // Spectators with no score are listed only while they are connected.
  const isListed = (member: Member): boolean =>
    member.role === "player" ||
    (member.role === "removed" && member.place !== null && actionsFor !== undefined) ||
    (member.role === "spectator" && (member.score > 0 || isConnected(member)));
  function rowFor(member: Member): ReactNode {
    const person = <Person context={context} member={member} />;
    const actions = actionsFor?.(member);
    return actions ? (
      <Folded name="person" summary={person}>
        {actions}
      </Folded>
    ) : (
      person
    );
  }
  return (
    <ul
      className={actionsFor ? styles.rows : styles.crowd}
      aria-label={actionsFor ? t("Everyone") : t("People in the room")}
    >
      {context.visible.room.members.filter(isListed).map((member) => (
        <li key={member.id}>{rowFor(member)}</li>
      ))}
    </ul>
  );
}
