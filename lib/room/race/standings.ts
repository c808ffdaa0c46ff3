import { countEmpty } from "../../sudoku/grid";
import { shapeFor } from "../../sudoku/shape";
import { type Member, memberOf } from "../room";
import { filledBy, type VisibleRoom } from "../view/visible-room";
import { onePerTeam, participantsOf } from "./places";

/** How many digits a player has to find. Null until the viewer has the puzzle. */
export function digitsToFind({ room, me }: VisibleRoom, { extraGivens }: Member): number | null {
  const mine = memberOf(room, me)?.extraGivens ?? 0;
  return room.givens && countEmpty(room.givens) + mine - extraGivens;
}

/** How many they have: once the round is over, their right ones less their wrong ones, down to none. */
export const digitsFound = (visible: VisibleRoom, { id, tally }: Member): number =>
  Math.max(0, tally ?? filledBy(visible, id).length);

export const progressOf = (visible: VisibleRoom, member: Member): number =>
  digitsFound(visible, member) /
  (digitsToFind(visible, member) ?? shapeFor(visible.room.rules).cells.length);

/** Those with a place, and then the rest by progress. One player stands for each team. */
export function standingsOf(visible: VisibleRoom): Member[] {
  const LAST = Number.MAX_SAFE_INTEGER;
  return onePerTeam(participantsOf(visible.room)).sort(
    (a, b) =>
      (a.place ?? LAST) - (b.place ?? LAST) ||
      Number(a.gaveUp) - Number(b.gaveUp) ||
      progressOf(visible, b) - progressOf(visible, a),
  );
}

type Placed = Pick<Member, "id" | "place">;

export const sharesPlace = ({ id, place }: Placed, field: readonly Placed[]): boolean =>
  field.some((other) => other.id !== id && other.place === place);

/** False for somebody whom the round's end left with no more right digits than wrong ones. */
export const hasMadeProgress = ({ tally }: Member): boolean => tally === null || tally > 0;
