/** Gives a whole number below `bound`. */
type RandomInt = (bound: number) => number;

/** The system's secure source. Unlike `crypto.randomUUID`, browsers offer it over plain HTTP too. */
export const secureRandom: RandomInt = (bound) => {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return ((high >>> 11) * 2 ** 32 + low) % bound;
};

export const randomItem = <Item>(items: ArrayLike<Item>, random: RandomInt): Item =>
  items[random(items.length)];

/** Five bits a character, with none that are easily taken for each other. */
export const randomCode = (length: number): string =>
  Array.from({ length }, () => randomItem("23456789abcdefghijkmnpqrstuvwxyz", secureRandom)).join(
    "",
  );
