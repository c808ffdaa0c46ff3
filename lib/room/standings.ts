import type { Member } from "./room";
import { filledBy, type VisibleRoom } from "./visible-room";

/**
 * Those with a place, even if they have since been removed; then finishers who wait for theirs; then
 * the rest by progress.
 */
export function standingsOf(visible: VisibleRoom): Member[] {
  const LAST = Number.MAX_SAFE_INTEGER;
  const filled = ({ id }: Member): number => filledBy(visible, id).length;
  return visible.room.members
    .filter(({ role, finish }) => role === "player" || finish !== null)
    .sort(
      (a, b) =>
        (a.place ?? LAST) - (b.place ?? LAST) ||
        (a.finish?.at ?? LAST) - (b.finish?.at ?? LAST) ||
        Number(a.gaveUp) - Number(b.gaveUp) ||
        filled(b) - filled(a),
    );
}
