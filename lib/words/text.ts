import { fail, ok, type Result } from "../basics/result";
import { type Phrase, phrase } from "./words";

/** Far past any limit on text. Normalising a long run of marks takes quadratic time, so it is not tried. */
export const isFarTooLong = (text: string): boolean => text.length > 2000;

export const lengthOf = (text: string): number => Array.from(text).length;

// Controls, broken surrogates, and the marks that reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufeff]/gu;
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800]/gu;

/** A name or a chat line, made fit to show beside other people's.  */
export function cleanText(
  text: string,
  what: "name" | "chat",
  limit: number,
  count = lengthOf,
): Result<string, Phrase> {
  const tooLong = fail(
    phrase(
      "{what, select, name {A name} other {A chat line}} can be at most {limit} characters long.",
      { what, limit },
    ),
  );
  if (isFarTooLong(text)) return tooLong;
  const clean = text
    .replace(/\s/gu, " ")
    .replace(UNSAFE, "")
    .normalize("NFC")
    // No script stacks more marks than this; a taller pile would cover the lines around it.
    .replace(/(\p{M}{4})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  if (clean.replace(BLANK, "") === "")
    return fail(
      phrase(
        "{what, select, name {A name} other {A chat line}} needs at least one visible character.",
        { what },
      ),
    );
  return count(clean) > limit ? tooLong : ok(clean);
}

/** What a reader sees as characters: a letter with its marks is one, and so is a flag. */
const graphemesIn = (text: string): number => [...new Intl.Segmenter().segment(text)].length;

/** One character can be made of any number of parts, so a name's bytes are bounded too. */
export function cleanName(text: string, characters: number, bytes: number): Result<string, Phrase> {
  const name = cleanText(text, "name", characters, graphemesIn);
  const isTooLarge = name.ok && new TextEncoder().encode(name.value).length > bytes;
  return isTooLarge
    ? fail(phrase("A name can take at most {bytes} bytes. Shorten it.", { bytes }))
    : name;
}

/** Numbers the second and later of any names that look alike: Ann, Ann (2). */
export function numberDuplicates(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let nth = 2; taken.has(label.toLowerCase()); nth++) label = `${name} (${nth})`;
    taken.add(label.toLowerCase());
    return label;
  });
}
