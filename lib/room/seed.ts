import { capitalised } from "../sudoku/prose";
import { fail, ok, type Result } from "../sudoku/result";
import { isFarTooLong, lengthOf, LIMITS } from "./limits";
import { ADJECTIVES, ANIMALS, PLACES } from "./words";

// Unassigned characters stay too, so that a newer Unicode reads a seed as an older one did.
const VISIBLE = String.raw`\p{L}\p{N}\p{Cn}\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}`;
const JOINING = String.raw`\p{M}\u200d\u{e0020}-\u{e007f}`;
const SEPARATORS = new RegExp(`(?:(?![${VISIBLE}])[^${JOINING}])+`, "gu");
const ANY_VISIBLE = new RegExp(`[${VISIBLE}]`, "u");

/** FROZEN: the one spelling of a seed. `Amber Otter` and `amber_otter` are `amber-otter`. */
export function normaliseSeed(text: string): Result<string> {
  const tooLong = fail(`A seed can be at most ${LIMITS.seedLength} characters long.`);
  if (isFarTooLong(text)) return tooLong;
  // Lowering the case can leave marks that compose, hence the second pass.
  const folded = text.normalize("NFKC").toLowerCase().normalize("NFKC");
  const seed = folded.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  if (!ANY_VISIBLE.test(seed)) return fail("A seed needs at least one letter, digit or emoji.");
  return lengthOf(seed) > LIMITS.seedLength ? tooLong : ok(seed);
}

/** Gives a whole number below `bound`. */
export type Dice = (bound: number) => number;

/** The system's secure source. Unlike `crypto.randomUUID`, browsers offer it over plain HTTP too. */
export const secureDice: Dice = (bound) => {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return ((high >>> 11) * 2 ** 32 + low) % bound;
};

const pick = (words: ArrayLike<string>, dice: Dice): string => words[dice(words.length)];

/** Three words and six digits: over 40 bits. */
export const drawSeed = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice), pick(PLACES, dice), 100_000 + dice(900_000)].join(
    "-",
  );

export const drawName = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice)].map(capitalised).join(" ");

/** Five bits a character, with none that are easily taken for each other. */
export const drawCode = (length: number, dice: Dice): string =>
  Array.from({ length }, () => pick("23456789abcdefghijkmnpqrstuvwxyz", dice)).join("");
