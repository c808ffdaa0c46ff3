import { randomItem, secureRandom } from "../basics/random";
import { isFarTooLong } from "../words/text";

/** No vowels, so no words; and of letters that look alike, such as O, Q and D or I and L, at most one. */
const LETTERS = "BCFHJKMQRSTWXZ";
const LENGTH = 5;
/** Combinations that are rude even without vowels, in any of our languages, and double letters, which are easily misheard. */
const UNFIT =
  /F[CKQX]|S[HCK]?[TKX]|SHZ|SC|BJ|BTC|BST|CM|CK|JRK|JZ|KHK|KRT|TWT|WHR|WTF|MF|HRS|FTZ|KRW|XRH|ZB|(.)\1/;

const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

/** A few letters that lead to a room. Some 290,000 are possible. */
export function randomRoomCode(random = secureRandom): string {
  const code = Array.from({ length: LENGTH }, () => randomItem(LETTERS, random)).join("");
  return UNFIT.test(code) ? randomRoomCode(random) : code;
}

/** What Cyrillic and Greek keyboards type for the letters that look the same. */
// prettier-ignore
const LOOKALIKES: Readonly<Partial<Record<string, string>>> = {
  В: "B", С: "C", Н: "H", К: "K", М: "M", Т: "T", Х: "X",
  Β: "B", Η: "H", Κ: "K", Μ: "M", Τ: "T", Χ: "X", Ζ: "Z",
};

/** A code as it was typed or pasted: in any case or width, with any spaces, punctuation or invisible marks. */
export function normaliseRoomCode(text: string): string {
  if (isFarTooLong(text)) return "";
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, "")
    .toUpperCase()
    .replace(/[^A-Z]/gu, (letter) => LOOKALIKES[letter] ?? letter);
}

/** Null for a text that no code could be. */
export function parseRoomCode(text: string): string | null {
  const code = normaliseRoomCode(text);
  return CODE.test(code) ? code : null;
}

/** Whether a text has a code's length, though perhaps with a misheard letter. */
export const isLikeRoomCode = (text: string): boolean =>
  new RegExp(`^[A-Z]{${LENGTH}}$`).test(normaliseRoomCode(text));
