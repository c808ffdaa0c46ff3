import { fail, ok, type Result } from "../basics/result";
import { LIMITS } from "../room/limits";
import { isFarTooLong, lengthOf } from "../words/text";
import { type Phrase, phrase } from "../words/words";

// Unassigned characters stay too, so that a newer Unicode reads a seed as an older one did.
const VISIBLE = String.raw`\p{L}\p{N}\p{Cn}\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}`;
const JOINING = String.raw`\p{M}\u200d\u{e0020}-\u{e007f}`;
const SEPARATORS = new RegExp(`(?:(?![${VISIBLE}])[^${JOINING}])+`, "gu");
const ANY_VISIBLE = new RegExp(`[${VISIBLE}]`, "u");

/** FROZEN: the one spelling of a seed. `Amber Otter` and `amber_otter` are `amber-otter`. */
export function normaliseSeed(text: string): Result<string, Phrase> {
  const tooLong = fail(
    phrase("A seed can be at most {limit} characters long.", { limit: LIMITS.seedLength }),
  );
  if (isFarTooLong(text)) return tooLong;
  // Lowering the case can leave marks that compose, hence the second pass.
  const folded = text.normalize("NFKC").toLowerCase().normalize("NFKC");
  const seed = folded.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  if (!ANY_VISIBLE.test(seed))
    return fail(phrase("A seed needs at least one letter, digit or emoji."));
  return lengthOf(seed) > LIMITS.seedLength ? tooLong : ok(seed);
}
