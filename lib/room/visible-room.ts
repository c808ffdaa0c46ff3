import type { Instant } from "../basics/time";
import { conflictsOf } from "../sudoku/candidates";
import type { Level } from "../sudoku/difficulty";
import { type Cell, CELLS, toLine } from "../sudoku/grid";
import { apply } from "./apply";
import { gridOf, silhouetteOf } from "./board";
import { phaseOf, startOf } from "./clock";
import type { VisibleEvent } from "./events";
import { boardOf, memberOf, type Phase, type PlayerId, playersOf, type Room } from "./room";

/** A room as one member may see it: their own board, and of the others only silhouettes. */
export interface VisibleRoom {
  readonly me: PlayerId;
  readonly room: Room;
  readonly rivals: Readonly<Partial<Record<PlayerId, readonly Cell[]>>>;
}

export function advance(visible: VisibleRoom, event: VisibleEvent): VisibleRoom {
  const { me, rivals } = visible;
  if (event.type === "progress") {
    const { member, filled, emptied, seq, at } = event;
    const cells = CELLS.filter(
      (cell) =>
        filled.includes(cell) || (rivals[member]?.includes(cell) && !emptied.includes(cell)),
    );
    return { me, room: { ...visible.room, seq, at }, rivals: { ...rivals, [member]: cells } };
  }
  const room = apply(visible.room, event);
  const isFriends = event.type === "move" && event.member !== me;
  return {
    me,
    room: isFriends ? { ...room, histories: visible.room.histories } : room,
    rivals: event.type === "round" ? {} : rivals,
  };
}

/** The cells that a player has filled. */
export const filledBy = ({ room, rivals }: VisibleRoom, player: PlayerId): readonly Cell[] =>
  rivals[player] ?? silhouetteOf(boardOf(room, player));

/** The public form of a visible, for any program. */
export interface View {
  readonly me: PlayerId;
  readonly round: number;
  readonly phase: Phase;
  readonly seed: string | null;
  readonly difficulty: Level;
  readonly startsAt: Instant | null;
  readonly host: PlayerId | null;
  readonly givens: string | null;
  readonly grid: string | null;
  readonly conflicts: readonly Cell[];
  /** The board is full, and is not the solution. */
  readonly wrong: boolean;
  readonly players: readonly {
    id: PlayerId;
    name: string;
    filled: number;
    timeMs: number | null;
    score: number;
  }[];
}

export function viewOf(visible: VisibleRoom, now: Instant): View {
  const { me, room } = visible;
  const grid = room.givens && gridOf(room.givens, boardOf(room, me));
  const isVerified =
    room.mode === "coop"
      ? room.members.some(({ finish }) => finish)
      : Boolean(memberOf(room, me)?.finish);
  return {
    me,
    round: room.round,
    phase: phaseOf(room, me, now),
    seed: room.seed,
    difficulty: room.difficulty,
    startsAt: startOf(room, me),
    host: room.host,
    givens: room.givens && toLine(room.givens),
    grid: grid && toLine(grid),
    conflicts: grid ? conflictsOf(grid) : [],
    wrong: grid !== null && !grid.includes(0) && !isVerified,
    players: playersOf(room).map(({ id, name, finish, score }) => ({
      id,
      name,
      filled: filledBy(visible, id).length,
      timeMs: finish?.timeMs ?? null,
      score,
    })),
  };
}
