import type { Instant } from "@/lib/basics/time";
import type { EventBody } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { givensOf, memberOf, type PlayerId, type Room, teamOf } from "@/lib/room/room";
import { elapsedOf, isTooFast } from "@/lib/room/time/clock";
import { puzzleIdOf, puzzleOf } from "../../engine/referee";
import type { RoomDependencies } from "../dependencies";

/** The events for a board that a player solved at `time`. */
export async function finishEvents(
  { seenPuzzles }: Pick<RoomDependencies, "seenPuzzles">,
  room: Room,
  player: PlayerId,
  time: Instant,
): Promise<EventBody[]> {
  const { flagsSpeed, hasPlaces, puzzle: source } = modeOf(room);
  const givens = givensOf(room);
  const puzzle = puzzleIdOf(puzzleOf(room));
  const writers = teamOf(room, player)
    .map(({ id }) => id)
    .filter((id) => id in room.histories);
  const shownTo = await seenPuzzles.shownTo(writers, puzzle, time);
  const seed = source === "day" ? null : room.seed;
  const isRepeat = await seenPuzzles.hasFinished(player, puzzle, {
    seed,
    difficulty: room.difficulty,
  });
  const timeMs = elapsedOf(room, player, time);
  return [
    ...shownTo
      .filter((id) => !memberOf(room, id)?.helped)
      .map((member): EventBody => ({ type: "helped", member, kind: "walkthrough" })),
    {
      type: "solved",
      member: player,
      timeMs,
      flagged: flagsSpeed && isTooFast(givens, timeMs),
      ...(isRepeat && { repeat: true }),
      ...(hasPlaces && { awaitsPlace: true }),
    },
  ];
}
