/** Gives a whole number below `bound`. */
export type Dice = (bound: number) => number;

/** The system's secure source. Unlike `crypto.randomUUID`, browsers offer it over plain HTTP too. */
export const secureDice: Dice = (bound) => {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return ((high >>> 11) * 2 ** 32 + low) % bound;
};

export const pick = (words: ArrayLike<string>, dice: Dice): string => words[dice(words.length)];

/** Five bits a character, with none that are easily taken for each other. */
export const drawCode = (length: number, dice: Dice): string =>
  Array.from({ length }, () => pick("23456789abcdefghijkmnpqrstuvwxyz", dice)).join("");
