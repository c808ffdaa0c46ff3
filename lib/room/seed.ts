import { type Dice, pick } from "../basics/codes";
import { capitalised } from "../basics/prose";
import { fail, ok, type Result } from "../basics/result";
import { isFarTooLong, lengthOf } from "../basics/text";
import { LIMITS } from "./limits";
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

/** Three words and six digits: over 40 bits. */
export const drawSeed = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice), pick(PLACES, dice), 100_000 + dice(900_000)].join(
    "-",
  );

export const drawName = (dice: Dice): string =>
  [pick(ADJECTIVES, dice), pick(ANIMALS, dice)].map(capitalised).join(" ");
