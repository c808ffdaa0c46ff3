import type { ReactNode } from "react";
import { type Credit, fromPuzzleText } from "@/lib/sudoku/puzzle-text";
import type { RoomContext, RoomProps } from "../_play/context";
import { CreditLine } from "../_widgets/credit-line";

/** It is in the room's key, and holds until another puzzle is dealt. */
export const creditOf = ({ roomKey, visible: { room } }: RoomContext): Credit | undefined =>
  roomKey.difficulty === "custom" && room.round === 1 && room.seed === null
    ? fromPuzzleText(roomKey.name)?.credit
    : undefined;

export const PuzzleCredit = ({ context }: RoomProps): ReactNode => (
  <CreditLine credit={creditOf(context)} />
);
