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
