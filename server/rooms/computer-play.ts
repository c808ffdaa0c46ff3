import type { Instant } from "@/lib/basics/time";
import { decideMove, whyNotPlaying } from "@/lib/room/board/moves";
import type { EventBody } from "@/lib/room/events";
import { boardOf, givensFor, isRunning, type Member, type Plan, type Room } from "@/lib/room/room";
import { elapsedOf, startOf } from "@/lib/room/time/clock";
import type { SimulatedSolve } from "@/lib/solver/grading/simulated-solves";
import type { Cell } from "@/lib/sudoku/grid";
import { isSolved, puzzleOf } from "../engine/referee";
import type { RoomDependencies } from "./dependencies";
import type { Draft } from "./draft";

/*
 * A computer's whole solve is planned before its race, and the plan is in the log. So whichever node has
 * the room can make the moves that are due, at any time afterwards, and they come out the same.
 */

export const planOf = (performance: SimulatedSolve, pace: number): Plan =>
  performance.map(([ms, cell]) => [Math.round(pace * ms), cell]);

export async function planEvents(
  { planSolves }: Pick<RoomDependencies, "planSolves">,
  room: Room,
): Promise<EventBody[]> {
  const lacking = room.members.filter(({ id, pace }) => pace !== undefined && !room.plans[id]);
  const events: EventBody[] = [];
  for (const givens of new Set(lacking.map(({ id }) => givensFor(room, id)))) {
    const computers = lacking.filter(({ id }) => givensFor(room, id) === givens);
    const solves = await planSolves(givens, computers.length, room.rules);
    for (const [index, { id, pace = 1 }] of computers.entries())
      events.push({ type: "planned", member: id, plan: planOf(solves[index], pace) });
  }
  return events;
}

interface Move {
  readonly computer: Member;
  readonly cell: Cell;
  readonly madeAt: Instant;
}

export function dueMove(room: Room, now: Instant): Move | undefined {
  if (!isRunning(room)) return undefined;
  let earliest: Move | undefined;
  for (const computer of room.members) {
    const step = room.plans[computer.id]?.at(boardOf(room, computer.id).moves);
    if (!step) continue;
    const [ms, cell] = step;
    const madeAt = (startOf(room, computer.id) ?? 0) + ms;
    if (madeAt <= (earliest?.madeAt ?? now) && !whyNotPlaying(room, computer, madeAt))
      earliest = { computer, cell, madeAt };
  }
  return earliest;
}

export function playComputers(draft: Draft): void {
  const nextMove = (): Move | undefined => dueMove(draft.room, draft.now());
  for (let move = nextMove(); move; move = nextMove()) {
    const { computer, cell, madeAt } = move;
    const digit = puzzleOf(draft.room).solution[cell];
    const decision = decideMove(draft.room, computer, { type: "set", cell, digit });
    if (!decision.ok) throw new Error(`A computer's move was refused: ${decision.refusal}.`);
    draft.record(decision.events, { madeAt });
    if (!isSolved(draft.room, computer.id)) continue;
    const timeMs = elapsedOf(draft.room, computer.id, madeAt);
    draft.record(
      [{ type: "solved", member: computer.id, timeMs, flagged: false, awaitsPlace: true }],
      { madeAt },
    );
  }
}
