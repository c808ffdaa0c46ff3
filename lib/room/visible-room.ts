import { type Cell, CELLS } from "../sudoku/grid";
import { apply } from "./apply";
import { silhouetteOf } from "./board";
import type { VisibleEvent } from "./events";
import { boardOf, type PlayerId, type Room } from "./room";

/** A room as one member may see it: their own board, and of the others only silhouettes. */
export interface VisibleRoom {
  readonly me: PlayerId;
  readonly room: Room;
  readonly rivals: Readonly<Partial<Record<PlayerId, readonly Cell[]>>>;
  readonly names: Readonly<Partial<Record<PlayerId, string>>>;
}

/** What is left of the name of a player who has deleted their data. */
export const FORGOTTEN_NAME = "Former player";

export const nameOf = ({ names }: VisibleRoom, player: PlayerId): string =>
  names[player] ?? FORGOTTEN_NAME;

function namesAfter(names: VisibleRoom["names"], event: VisibleEvent): VisibleRoom["names"] {
  if (event.type === "forgotten") return { ...names, [event.member]: undefined };
  const isNamed = event.type === "joined" || event.type === "renamed";
  return isNamed ? { ...names, [event.member]: event.name } : names;
}

export function advance(visible: VisibleRoom, event: VisibleEvent): VisibleRoom {
  const { me, rivals } = visible;
  if (event.type === "progress") {
    const { member, filled, emptied, seq, at } = event;
    const cells = CELLS.filter(
      (cell) =>
        filled.includes(cell) || (rivals[member]?.includes(cell) && !emptied.includes(cell)),
    );
    return {
      ...visible,
      room: { ...visible.room, seq, at },
      rivals: { ...rivals, [member]: cells },
    };
  }
  const room = apply(visible.room, event);
  const isFriends = event.type === "move" && event.member !== me;
  return {
    me,
    room: isFriends ? { ...room, histories: visible.room.histories } : room,
    rivals: event.type === "round" ? {} : rivals,
    names: namesAfter(visible.names, event),
  };
}

/** The cells that a player has filled. */
export const filledBy = ({ room, rivals }: VisibleRoom, player: PlayerId): readonly Cell[] =>
  rivals[player] ?? silhouetteOf(boardOf(room, player));
