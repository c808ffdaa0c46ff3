import type { Command } from "../../lib/room/commands";
import type { EventBody } from "../../lib/room/events";
import type { Works } from "../../lib/room/levelling";
import { rulesOf } from "../../lib/room/modes";
import { givensFor, givensOf, playersOf, type Room } from "../../lib/room/room";
import { countFilled, type Grid } from "../../lib/sudoku/grid";
import type { Work } from "../../lib/sudoku/work";
import { puzzleOf } from "./referee";
import type { Services } from "./services";

/** The extra givens of every member whose handicap has none for this puzzle yet. Equal handicaps get the same. */
export async function missingGivens(
  { ease }: Pick<Services, "ease">,
  room: Room,
): Promise<EventBody[]> {
  const events: EventBody[] = [];
  for (const { id, share, bias = 0 } of room.members) {
    if (share === 1 || room.ownGivens[id]) continue;
    const givens = await ease(puzzleOf(givensOf(room)), share, bias);
    const count = countFilled(givens) - countFilled(givensOf(room));
    events.push({ type: "extra-givens", member: id, share, count, givens });
  }
  return events;
}

function puzzlesToMeasure(room: Room, { type }: Command): Grid[] {
  if (rulesOf(room).start !== "lobby") return [];
  if (type === "level") return [givensOf(room)];
  const isAssessed = type === "rematch" && room.endedAt !== null;
  return isAssessed ? playersOf(room).map(({ id }) => givensFor(room, id)) : [];
}

/** The work in the puzzles that a command has to know about. */
export async function worksFor(
  { workOf }: Pick<Services, "workOf">,
  room: Room,
  command: Command,
): Promise<Works> {
  const works = new Map<Grid, Work>();
  for (const givens of new Set(puzzlesToMeasure(room, command)))
    works.set(givens, await workOf(givens));
  return works;
}
