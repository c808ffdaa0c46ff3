/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], last = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** 1st, 2nd, 11th, 23rd. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  const ending = ["th", "st", "nd", "rd"].at(place % 10) ?? "th";
  return `${place}${isTeen ? "th" : ending}`;
}

/** Shortens a list to `most` places, the last of which is left for saying how many more there are. */
export function abridged<Item>(
  items: readonly Item[],
  most: number,
): { shown: readonly Item[]; more: number } {
  const shown = items.length > most ? items.slice(0, most - 1) : items;
  return { shown, more: items.length - shown.length };
}
