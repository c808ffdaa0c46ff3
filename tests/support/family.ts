// Race nights of players whose times owe nothing to the game's own model, levelled by the real rules.
import type { Rules } from "@/lib/sudoku/rules";
import { apply } from "@/lib/room/apply";
import type { EventBody } from "@/lib/room/events";
import { assessPlayers, levelField } from "@/lib/room/race/levelling";
import { emptyRoom, givensFor, givensOf } from "@/lib/room/room";
import { generate } from "@/lib/solver/generator/generate";
import { effortOf, workOf } from "@/lib/solver/grading/grade";
import { handicapGivens } from "@/lib/solver/grading/handicap";
import { seededRandom } from "@/lib/solver/random";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import type { Grid } from "@/lib/sudoku/grid";
import { handicapEvents } from "@/server/rooms/commands/handicaps";

/** How long a grid takes, in each kind's own unit. */
export const KINDS = {
  cells: (givens: Grid) => givens.filter((digit) => digit === 0).length,
  effort: (givens: Grid, rules?: Rules) => Math.max(1, effortOf(givens, undefined, rules)),
};

interface Night {
  difficulty: Difficulty;
  /** Each player's kind, and how many times slower they were than the quickest in the first round. */
  players: (readonly [kind: keyof typeof KINDS, slowness: number])[];
  rounds: number;
  /** The standard deviation of a time's logarithm. */
  noise?: number;
  seed: string;
}

/** Each round's times, by player. Every round is on a new puzzle, and all but the first are levelled. */
export async function raceNight({ difficulty, players, rounds, noise = 0, seed }: Night) {
  const random = seededRandom(seed);
  const normal = () =>
    Math.sqrt(-2 * Math.log((1 + random(1e6)) / 1e6)) * Math.cos((2 * Math.PI * random(1e6)) / 1e6);
  let room = emptyRoom("race");
  function record(events: readonly EventBody[]) {
    for (const event of events) room = apply(room, { ...event, seq: room.seq + 1, at: 0 });
  }
  const worksIn = (grids: Grid[]) =>
    new Map(grids.map((grid) => [grid, workOf(grid, undefined, room.rules)]));
  const ids = players.map((_, seat) => `player-${seat}`);
  record(
    ids.map((member, seat) => ({ type: "joined", member, seat, role: "player", watching: false })),
  );

  const first = generate(difficulty, `${seed}-1`);
  const times: number[][] = [];
  for (let round = 1; round <= rounds; round++) {
    const { givens, rules } = generate(difficulty, `${seed}-${round}`);
    record([{ type: "round", round, seed: null, difficulty, givens, rules }]);
    const levelled = levelField(room, room.members, new Map(), worksIn([givensOf(room)]));
    if (levelled.ok) record(levelled.events);
    record(
      await handicapEvents(
        { addGivens: (...asked) => Promise.resolve(handicapGivens(...asked)) },
        room,
      ),
    );
    const taken = players.map(([kind, slowness], seat) => {
      const share =
        KINDS[kind](givensFor(room, ids[seat]), rules) / KINDS[kind](first.givens, first.rules);
      return 60_000 * slowness * share * Math.exp(noise * normal());
    });
    for (const [seat, member] of ids.entries())
      record([
        { type: "move", member, kind: "set", changes: [] },
        { type: "solved", member, timeMs: taken[seat], flagged: false, awaitsPlace: true },
      ]);
    record(assessPlayers(room, worksIn(ids.map((id) => givensFor(room, id)))));
    times.push(taken);
  }
  return times;
}

/** The factor between a round's first and last. */
export const spreadOf = (times: readonly number[]) => Math.max(...times) / Math.min(...times);

/** Each player's share of the wins. */
export const winsIn = (rounds: readonly number[][]) =>
  rounds[0].map(
    (_, seat) =>
      rounds.filter((times) => times[seat] === Math.min(...times)).length / rounds.length,
  );

export const EIGHTFOLD = [1, 2, 4, 8];
