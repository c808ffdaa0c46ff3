import { intl, list, say, t } from "./words";

/** "a", "a and b", "a, b and c". */
export const formatList = (
  items: readonly (string | number)[],
  last: "and" | "or" = "and",
): string => say(list(items, last));

/** 12,345. */
export const formatCount = (count: number): string => intl(Intl.NumberFormat).format(count);

/** 1st, 2nd, 11th, 23rd. */
export const formatOrdinal = (place: number): string =>
  t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });

/** Details one after another, as in "2nd, 4:12, with help". */
export const formatDetails = (details: readonly (string | false | null | undefined)[]): string =>
  details
    .filter((each) => typeof each === "string")
    .reduce(
      (first, second) =>
        first && second ? t("{first}, {second}", { first, second }) : first || second,
      "",
    );
