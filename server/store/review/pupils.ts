import { LRUCache } from "lru-cache";
import type { Instant } from "@/lib/basics/time";
import { formatKey, type RoomKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Pupils } from "@/lib/protocol/http";
import { humansAmong } from "@/lib/room/race/computers";
import { phaseOf, startOf } from "@/lib/room/time/clock";
import type { Hint } from "@/lib/sudoku/explanation";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import { hint } from "@/lib/solver/explain";
import { phrase } from "@/lib/words/words";
import {
  boardOf,
  givensFor,
  gridFor,
  isDone,
  isRunning,
  isSupervisor,
  type PlayerId,
  playersOf,
  type Room,
} from "@/lib/room/room";
import { mistakesOn, puzzleIdOf, puzzleOf } from "@/server/engine/referee";
import { roomIdOf } from "@/server/log/room-log";
import { RoomStates } from "../games/room-states";

/** With no move for this long, a pupil is stuck. */
const STUCK_MS = 45_000;

/** Shows a teacher who is stuck, and on what. It runs the solver, so it is for the reader's thread. */
export class PupilBoards {
  /** The teacher's page asks every few seconds, and a stuck pupil's grid stays the same. */
  readonly #hints = new LRUCache<string, Hint>({ max: 500 });

  constructor(private readonly rooms: RoomStates) {}

  async of(key: RoomKey, viewer: PlayerId, now: Instant): Promise<Pupils> {
    const room = await this.rooms.load(roomIdOf(key, viewer), formatKey(key));
    if (!room || !isSupervisor(room, viewer))
      throw new Problem("forbidden", phrase("Only the teacher of a class can see its boards."));
    const isOn = isRunning(room) && phaseOf(room, viewer, now) === "playing";
    const solving = isOn ? humansAmong(playersOf(room)).filter((each) => !isDone(each)) : [];
    return {
      round: room.round,
      pupils: solving.map(({ id }) => {
        const [board, grid] = [boardOf(room, id), gridFor(room, id)];
        const mistakes = mistakesOn(room, board);
        const idleMs = now - Math.max(board.movedAt, startOf(room, id) ?? now);
        const isStuck = idleMs >= STUCK_MS;
        return {
          id,
          givens: toLine(givensFor(room, id)),
          grid: toLine(grid),
          notes: board.corner.map((marks, cell) => marks | board.centre[cell]),
          mistakes,
          idleMs,
          isStuck,
          step:
            isStuck && mistakes.length === 0
              ? (this.#hintFor(room, grid).steps.at(0) ?? null)
              : null,
        };
      }),
    };
  }

  #hintFor(room: Room, grid: Grid): Hint {
    const puzzle = puzzleOf(room);
    const key = puzzleIdOf(puzzle) + toLine(grid);
    const known = this.#hints.get(key) ?? hint(puzzle, grid);
    this.#hints.set(key, known);
    return known;
  }
}
