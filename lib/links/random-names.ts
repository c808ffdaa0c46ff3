import { randomItem, secureRandom } from "../basics/random";
import type { Mode } from "../room/modes";
import type { Difficulty } from "../sudoku/difficulty";
import type { RoomKey } from "./key";
import { ADJECTIVES, ANIMALS, PLACES } from "./words";

/** Three words and six digits: over 40 bits. */
export const randomSeed = (random = secureRandom): string =>
  [
    randomItem(ADJECTIVES, random),
    randomItem(ANIMALS, random),
    randomItem(PLACES, random),
    100_000 + random(900_000),
  ].join("-");

/** Whether a seed looks like one from `randomSeed`, which nobody would guess. */
export function isRandomSeed(seed: string): boolean {
  const [adjective, animal, place, ...rest] = seed.split("-");
  const hasWords =
    ADJECTIVES.includes(adjective) && ANIMALS.includes(animal) && PLACES.includes(place);
  return hasWords && /^\d{6}$/.test(rest.join("-"));
}

export const randomKey = (mode: Mode, difficulty: Difficulty): RoomKey => ({
  mode,
  difficulty,
  name: randomSeed(),
});
