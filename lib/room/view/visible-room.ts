import type { Cell } from "../../sudoku/grid";
import { shapeFor } from "../../sudoku/shape";
import { numberDuplicates } from "../../words/text";
import { apply } from "../apply";
import { silhouetteOf } from "../board/board";
import type { VisibleEvent } from "../events";
import { boardIdOf, boardOf, type PlayerId, type Room } from "../room";
import { localName } from "./local-name";

/** A room as one member may see it: their own board, and of the others only silhouettes. */
export interface VisibleRoom {
  readonly me: PlayerId;
  readonly room: Room;
  /** By `boardIdOf`. */
  readonly rivals: Readonly<Partial<Record<PlayerId, readonly Cell[]>>>;
  readonly names: Readonly<Partial<Record<PlayerId, string>>>;
  readonly avatars: Readonly<Partial<Record<PlayerId, string>>>;
}

export const DELETED_NAME = "Former player";

export const nameOf = ({ names }: VisibleRoom, player: PlayerId): string =>
  names[player] ?? DELETED_NAME;

const labels = new WeakMap<VisibleRoom["names"], ReadonlyMap<PlayerId, string>>();

/** A name as the pages show it. Duplicates are numbered in the order in which they joined. */
export function labelOf(visible: VisibleRoom, player: PlayerId): string {
  let known = labels.get(visible.names);
  if (!known) {
    const ids = visible.room.members.map(({ id }) => id);
    const apart = numberDuplicates(ids.map((id) => localName(nameOf(visible, id))));
    known = new Map(ids.map((id, index) => [id, apart[index]]));
    labels.set(visible.names, known);
  }
  return known.get(player) ?? localName(nameOf(visible, player));
}

function profilesAfter(
  { names, avatars }: VisibleRoom,
  event: VisibleEvent,
): Pick<VisibleRoom, "names" | "avatars"> {
  // A new object, so that the labels are worked out again.
  if (event.type === "left") return { names: { ...names }, avatars };
  if (event.type !== "joined" && event.type !== "renamed" && event.type !== "forgotten")
    return { names, avatars };
  // A `forgotten` event has neither.
  return {
    names: { ...names, [event.member]: event.name },
    avatars: { ...avatars, [event.member]: event.avatar },
  };
}

export function applyVisible(visible: VisibleRoom, event: VisibleEvent): VisibleRoom {
  const { me, rivals } = visible;
  if (event.type === "progress") {
    const { filled, emptied, seq, at } = event;
    const board = boardIdOf(visible.room, event.member);
    const cells = shapeFor(visible.room.rules).cells.filter(
      (cell) => filled.includes(cell) || (rivals[board]?.includes(cell) && !emptied.includes(cell)),
    );
    return {
      ...visible,
      room: { ...visible.room, seq, at },
      rivals: { ...rivals, [board]: cells },
    };
  }
  const room = apply(visible.room, event);
  const isOthersMove = event.type === "move" && event.member !== me;
  return {
    me,
    room: isOthersMove ? { ...room, histories: visible.room.histories } : room,
    rivals: event.type === "round" ? {} : rivals,
    ...profilesAfter(visible, event),
  };
}

export const filledBy = ({ room, rivals }: VisibleRoom, player: PlayerId): readonly Cell[] =>
  rivals[boardIdOf(room, player)] ?? silhouetteOf(boardOf(room, player));
