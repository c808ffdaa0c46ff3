import type { EventBody } from "../../lib/room/events";
import { givensOf, type Room } from "../../lib/room/room";
import { countFilled } from "../../lib/sudoku/grid";
import { puzzleOf } from "./referee";
import type { Services } from "./services";

/** The extra givens of every member whose handicap has none for this puzzle yet. Equal handicaps get the same. */
export async function missingGivens(
  { ease }: Pick<Services, "ease">,
  room: Room,
): Promise<EventBody[]> {
  const lacking = room.members.filter(({ id, share }) => share < 1 && !room.ownGivens[id]);
  const events: EventBody[] = [];
  for (const share of new Set(lacking.map((member) => member.share))) {
    const givens = await ease(puzzleOf(givensOf(room)), share);
    const count = countFilled(givens) - countFilled(givensOf(room));
    for (const { id } of lacking.filter((member) => member.share === share))
      events.push({ type: "extra-givens", member: id, share, count, givens });
  }
  return events;
}
