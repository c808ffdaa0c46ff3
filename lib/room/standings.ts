import { type Member, playersOf } from "./room";
import { filledBy, type VisibleRoom } from "./visible-room";

/** Finishers in the order they crossed the line, head starts and all; then the rest by progress. */
export function standingsOf(visible: VisibleRoom): Member[] {
  const crossed = ({ finish }: Member): number => finish?.at ?? Number.MAX_SAFE_INTEGER;
  const filled = ({ id }: Member): number => filledBy(visible, id).length;
  return playersOf(visible.room).sort(
    (a, b) =>
      crossed(a) - crossed(b) || Number(a.gaveUp) - Number(b.gaveUp) || filled(b) - filled(a),
  );
}
