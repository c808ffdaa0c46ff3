export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Shortens a list to `most` slots, leaving the last one for "and N more". */
export function truncateList<Item>(
  items: readonly Item[],
  most: number,
): { shown: readonly Item[]; more: number } {
  const shown = items.length > most ? items.slice(0, most - 1) : items;
  return { shown, more: items.length - shown.length };
}
