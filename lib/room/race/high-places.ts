import type { PlayerId, Room } from "../room";

const MOST_SHOWN = 5;

/** Of these places, the lowest that a gentle race shows: it is in the top five and the top half, and somebody is behind it. */
export function lowestShown(places: readonly (number | null)[]): number {
  const last = places.includes(null) ? Infinity : Math.max(2, ...places.map(Number));
  return Math.min(MOST_SHOWN, Math.ceil(places.length / 2), last - 1);
}

/** Of entries in order of place, those that a gentle race shows. */
export function leadersAmong<Entry>(
  all: readonly Entry[],
  placeOf: (entry: Entry) => number | null,
): Entry[] {
  const lowest = lowestShown(all.map(placeOf));
  return all.filter((entry) => (placeOf(entry) ?? Infinity) <= lowest).slice(0, MOST_SHOWN);
}

/** Only the owner can look up everybody's results while a race is gentle, or in a round that started so. */
export const seesOnlyLeaders = (
  room: Pick<Room, "options" | "owner">,
  viewer: PlayerId,
  wasGentle = false,
): boolean => (wasGentle || room.options.gentle) && room.owner !== viewer;
