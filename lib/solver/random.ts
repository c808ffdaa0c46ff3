import seedrandom from "seedrandom";

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The same text gives the same numbers on every machine. Every seed's puzzle depends on this. */
export function seededRandom(text: string): Random {
  // seedrandom keeps only the low byte of each character, so "ш" and "H" would collide without
  // UTF-8. It also repeats a short key, so "a" and "aa" would collide without the final zero.
  const stream = seedrandom(`${String.fromCharCode(...new TextEncoder().encode(text))}\0`);
  return (bound) => (stream.int32() >>> 0) % bound;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}
