// British English puts no comma before the last item.
const LISTS = {
  and: new Intl.ListFormat("en-GB"),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};
const NUMBERS = new Intl.NumberFormat("en");
const PLURALS = new Intl.PluralRules("en");
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};

/** "a", "a and b", "a, b and c". */
export const formatList = (
  items: readonly (string | number)[],
  last: keyof typeof LISTS = "and",
): string => LISTS[last].format(items.map(String));

/** 12,345, whatever the browser's language. */
export const formatCount = (count: number): string => NUMBERS.format(count);

/** "1 move", "2 moves". */
export const pluralise = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${PLURALS.select(count) === "one" ? noun : plural}`;

/** 1st, 2nd, 11th, 23rd. */
export const formatOrdinal = (place: number): string =>
  `${place}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Shortens a list to `most` slots, leaving the last one for "and N more". */
export function truncateList<Item>(
  items: readonly Item[],
  most: number,
): { shown: readonly Item[]; more: number } {
  const shown = items.length > most ? items.slice(0, most - 1) : items;
  return { shown, more: items.length - shown.length };
}
