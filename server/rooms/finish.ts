import type { Instant } from "../../lib/basics/time";
import { elapsedOf, isTooFast } from "../../lib/room/clock";
import type { EventBody } from "../../lib/room/events";
import { rulesOf } from "../../lib/room/modes";
import {
  type Deal,
  givensOf,
  memberOf,
  type PlayerId,
  type Room,
  teamOf,
} from "../../lib/room/room";
import { puzzleIdOf, puzzleOf } from "./referee";

/** What the store knows of players' earlier dealings with a puzzle. */
export interface Experience {
  /** Which of these players had been shown how it is solved, by this time. */
  shownTo(players: readonly PlayerId[], puzzle: string, time: Instant): Promise<PlayerId[]>;
  /** Games of the first release are known only by their seed. */
  hasFinished(
    player: PlayerId,
    puzzle: string,
    seed: Pick<Deal, "seed" | "difficulty">,
  ): Promise<boolean>;
}

/** The events that complete a board which a player made right at `time`. */
export async function finishOf(
  { experience }: { readonly experience: Experience },
  room: Room,
  player: PlayerId,
  time: Instant,
): Promise<EventBody[]> {
  const { flagsSpeed, hasPlaces, puzzle: source } = rulesOf(room);
  const givens = givensOf(room);
  const puzzle = puzzleIdOf(puzzleOf(givens));
  const writers = teamOf(room, player)
    .map(({ id }) => id)
    .filter((id) => id in room.histories);
  const shownTo = await experience.shownTo(writers, puzzle, time);
  const seed = source === "day" ? null : room.seed;
  const isRepeat = await experience.hasFinished(player, puzzle, {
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
