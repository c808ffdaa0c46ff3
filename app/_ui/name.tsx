import type { ReactNode } from "react";
import type { Profile } from "@/lib/room/avatars";
import type { Seat } from "@/lib/room/board/board";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { localName } from "@/lib/room/view/local-name";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import styles from "./ui.module.css";

const COLOURS = 8;
/** Gives a ghost its colour. Whoever races one has the first seat. */
export const GHOST_SEAT: Seat = 3;

/** The value of `data-seat`, which sets `--seat` to a player's colour. */
export const colourOf = (seat: Seat): number => (seat + COLOURS - 1) % COLOURS;

/** Somebody's name: isolated, so that its script or length can't disturb what is around it. */
export function Name({ name, avatar, seat }: Profile & { seat?: Seat }): ReactNode {
  return (
    <bdi
      translate="no"
      className={styles.name}
      data-avatar={avatar}
      data-seat={seat === undefined ? undefined : colourOf(seat)}
    >
      <span dir="auto">{localName(name)}</span>
    </bdi>
  );
}

/** Somebody in a room. With a `seat`, they are in its colour. */
export const MemberName = ({
  visible,
  id,
  seat,
}: {
  visible: VisibleRoom;
  id: PlayerId;
  seat?: Seat;
}): ReactNode => <Name name={labelOf(visible, id)} avatar={visible.avatars[id]} seat={seat} />;

/** An avatar in a ring of its colour, as large as the text around it. */
export const Face = ({ avatar, seat }: { avatar?: string; seat: Seat }): ReactNode => (
  <span className={styles.avatar} data-avatar={avatar} data-seat={colourOf(seat)} aria-hidden />
);

export const Avatar = ({ visible, id }: { visible: VisibleRoom; id: PlayerId }): ReactNode => (
  <Face avatar={visible.avatars[id]} seat={memberOf(visible.room, id)?.seat ?? 1} />
);

/** A name inside a plain sentence. */
export const isolateBidi = (name: string): string => `\u2068${name}\u2069`;
