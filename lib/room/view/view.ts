import type { Instant } from "../../basics/time";
import { conflictsOf } from "../../sudoku/candidates";
import type { Level } from "../../sudoku/difficulty";
import { type Cell, toLine } from "../../sudoku/grid";
import { CLASSIC, type Rules } from "../../sudoku/rules";
import { type Presence, presenceOf } from "../members/presence";
import { championOf } from "../race/champion";
import { isComputer } from "../race/computers";
import { gridFor, isFullButWrong, type Phase, type PlayerId, playersOf } from "../room";
import { phaseOf, startOf } from "../time/clock";
import { filledBy, nameOf, type VisibleRoom } from "./visible-room";

/** What any program is told of a room: a snapshot's `view`. Its fields are part of the contract. */
export interface View {
  readonly me: PlayerId;
  readonly round: number;
  readonly phase: Phase;
  readonly seed: string | null;
  readonly difficulty: Level;
  readonly startsAt: Instant | null;
  readonly endsAt: Instant | null;
  readonly host: PlayerId | null;
  readonly champion: PlayerId | null;
  readonly rules: Rules;
  readonly givens: string | null;
  readonly grid: string | null;
  readonly conflicts: readonly Cell[];
  readonly wrong: boolean;
  readonly players: readonly {
    id: PlayerId;
    name: string;
    avatar: string | undefined;
    filled: number;
    timeMs: number | null;
    score: number;
    place: number | null;
    presence: Presence;
    share: number;
    wins: number;
    computer: boolean;
    team: number | null;
  }[];
}

export function viewOf(visible: VisibleRoom, now: Instant): View {
  const { me, room } = visible;
  const grid = room.givens && gridFor(room, me);
  return {
    me,
    round: room.round,
    phase: phaseOf(room, me, now),
    seed: room.seed,
    difficulty: room.difficulty,
    startsAt: startOf(room, me),
    endsAt: room.endsAt,
    host: room.host,
    champion: championOf(room)?.id ?? null,
    rules: room.rules ?? CLASSIC,
    givens: room.givens && toLine(room.givens),
    grid: grid && toLine(grid),
    conflicts: grid ? conflictsOf(grid, room.rules) : [],
    wrong: isFullButWrong(room, me),
    players: playersOf(room).map((player) => ({
      id: player.id,
      name: nameOf(visible, player.id),
      avatar: visible.avatars[player.id],
      filled: filledBy(visible, player.id).length,
      timeMs: player.finish?.timeMs ?? null,
      score: player.score,
      place: player.place,
      presence: presenceOf(player, now),
      share: player.share,
      wins: player.wins,
      computer: isComputer(player.id),
      team: player.team ?? null,
    })),
  };
}
