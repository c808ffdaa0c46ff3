import type { RoomKey } from "@/lib/links/key";
import { sameDifficulty } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";

/** The solo game that a pupil plays while the rest finish. The address names it as ROUND-NTH, so that the next lobby closes it. */
export function extraPuzzleOf({ room }: VisibleRoom, asked: string | null): RoomKey | null {
  const isOpen = room.options.gentle && new RegExp(`^${room.round}-\\d{1,3}$`).test(asked ?? "");
  return isOpen
    ? { mode: "solo", difficulty: sameDifficulty(room), name: `extra-${room.dealtAt}-${asked}` }
    : null;
}
