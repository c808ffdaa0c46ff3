import { normaliseSeed } from "@/lib/links/seed";

const KEPT_CHARACTERS = 48;

/** FNV-1a, over code points. */
function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/**
 * FROZEN: the seed of a sheet's nth puzzle is SEED-n, as on the command line. Where that is too long,
 * a digest takes the place of the seed's end, so that seeds which begin alike keep sheets of their own.
 */
export function numberedSeed(seed: string, n: number): string {
  const whole = `${seed}-${n}`;
  if (normaliseSeed(whole).ok) return whole;
  const beginning = Array.from(seed).slice(0, KEPT_CHARACTERS).join("").replace(/-$/, "");
  return `${beginning}-${digestOf(seed)}-${n}`;
}
