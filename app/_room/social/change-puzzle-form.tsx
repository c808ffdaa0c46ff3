import type { ReactNode } from "react";
import { pathOf, type RoomKey } from "@/lib/links/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { type RoomProps, seedOf } from "../../_play/context";
import { useNavigate } from "../../_shell/link";
import { SeedForm, seedIn } from "../seed-form";

/** Lets the host change the puzzle and keep the room, whose link may be out already. */
export function ChangePuzzleForm({
  context: { connection, roomKey, visible },
}: RoomProps): ReactNode {
  const navigate = useNavigate();
  const { room } = visible;

  async function pick(picked: RoomKey | Difficulty): Promise<void> {
    if (typeof picked === "string") return deal(picked);
    const { mode, difficulty, name, code } = picked;
    // A link to another room, or a custom puzzle, is opened instead.
    const isElsewhere = mode !== room.mode || code !== undefined || difficulty === "custom";
    return isElsewhere ? navigate(pathOf(picked)) : deal(difficulty, name);
  }
  async function deal(difficulty: Difficulty, seed?: string): Promise<void> {
    await connection.send({ type: "deal", difficulty, seed });
  }

  const seed = room.hasFirstPuzzle ? seedIn(roomKey) : (seedOf(room) ?? "");
  return <SeedForm mode={room.mode} seed={seed} level={room.difficulty} onPick={pick} />;
}
