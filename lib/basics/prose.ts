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
