import type { Command } from "@/lib/room/commands";
import type { EventBody } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { levelField, type WorkByPuzzle } from "@/lib/room/race/levelling";
import { givensFor, givensOf, playersOf, type Room } from "@/lib/room/room";
import { countFilled, type Grid } from "@/lib/sudoku/grid";
import type { Work } from "@/lib/sudoku/work";
import { puzzleOf } from "../../engine/referee";
import type { RoomDependencies } from "../dependencies";

/** The extra givens of every member whose handicap has none for this puzzle yet. Equal handicaps get the same. */
export async function handicapEvents(
  { addGivens }: Pick<RoomDependencies, "addGivens">,
  room: Room,
): Promise<EventBody[]> {
  const events: EventBody[] = [];
  for (const { id, share, bias = 0 } of room.members) {
    if (share === 1 || room.ownGivens[id]) continue;
    const givens = await addGivens(puzzleOf(room), share, bias);
    const count = countFilled(givens) - countFilled(givensOf(room));
    events.push({ type: "extra-givens", member: id, share, count, givens });
  }
  return events;
}

function puzzlesToMeasure(room: Room, { type }: Command): Grid[] {
  if (modeOf(room).start !== "lobby") return [];
  if (type === "level") return [givensOf(room)];
  const isAssessed = type === "rematch" && room.endedAt !== null;
  return isAssessed ? playersOf(room).map(({ id }) => givensFor(room, id)) : [];
}

/** Grades the puzzles whose expected times a handicap command needs. */
export async function measurePuzzles(
  { workOf }: Pick<RoomDependencies, "workOf">,
  room: Room,
  command: Command,
): Promise<WorkByPuzzle> {
  const works = new Map<Grid, Work>();
  for (const givens of new Set(puzzlesToMeasure(room, command)))
    works.set(givens, await workOf(givens, room.rules));
  return works;
}

/** Levels the field for a puzzle that has just been dealt, by what this room's rounds have shown. */
export async function autoLevelEvents(
  deps: Pick<RoomDependencies, "workOf">,
  room: Room,
): Promise<readonly EventBody[]> {
  if (!room.options.autoLevel || room.options.teams !== null || room.round === 1) return [];
  const works = await measurePuzzles(deps, room, { type: "level" });
  const decision = levelField(room, playersOf(room), new Map(), works);
  return decision.ok ? decision.events : [];
}
