import { type Dice, pick, secureDice } from "../basics/codes";
import { capitalised } from "../basics/prose";
import type { Difficulty } from "../sudoku/difficulty";
import type { RoomKey } from "./key";
import type { Mode } from "./modes";
import { ADJECTIVES, ANIMALS, PLACES } from "./words";

/** Three words and six digits: over 40 bits. */
export const drawSeed = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice), pick(PLACES, dice), 100_000 + dice(900_000)].join(
    "-",
  );

/** Whether a seed is of the kind that `drawSeed` gives, which nobody would come upon by chance. */
export function isDrawnSeed(seed: string): boolean {
  const [adjective, animal, place, ...rest] = seed.split("-");
  const hasWords =
    ADJECTIVES.includes(adjective) && ANIMALS.includes(animal) && PLACES.includes(place);
  return hasWords && /^\d{6}$/.test(rest.join("-"));
}

export const drawName = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice)].map(capitalised).join(" ");

export function isDrawnName(name: string): boolean {
  const [adjective, animal, ...more] = name.toLowerCase().split(" ");
  return ADJECTIVES.includes(adjective) && ANIMALS.includes(animal) && more.length === 0;
}

/** A room on a new seed. */
export const newKey = (mode: Mode, difficulty: Difficulty): RoomKey => ({
  mode,
  difficulty,
  name: drawSeed(secureDice),
});
