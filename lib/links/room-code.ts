import { randomItem, secureRandom } from "../basics/random";

/** No vowels, so no words; and of letters that look alike, such as O, Q and D or I and L, at most one. */
const LETTERS = "BCFHJKMQRSTWXZ";
const LENGTH = 5;
/** Combinations that are rude even without vowels, and double letters, which are easily misheard. */
const UNFIT = /F[CKQX]|S[HCK]?[TKX]|SHZ|SC|BJ|BTC|BST|CM|CK|JRK|JZ|KHK|KRT|TWT|WHR|WTF|MF|(.)\1/;

const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

/** A few letters that lead to a room. Some 290,000 are possible. */
export function randomRoomCode(random = secureRandom): string {
  const code = Array.from({ length: LENGTH }, () => randomItem(LETTERS, random)).join("");
  return UNFIT.test(code) ? randomRoomCode(random) : code;
}

/** In any case, and with any spaces. Null for a text that no code could be. */
export function parseRoomCode(text: string): string | null {
  const code = text.replace(/[\s.-]/g, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
