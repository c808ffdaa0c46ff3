import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { parseSeedBox, pathOf, type RoomKey } from "@/lib/room/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { newKey } from "../_site/last-game";
import { DIFFICULTY_NAMES, Select, TextForm } from "../_ui/fields";

/** The Seed box. What it shows restores the puzzle, whatever the difficulty control says. */
export function SeedForm({ roomKey }: { roomKey: RoomKey }): ReactNode {
  const router = useRouter();
  const shown = `${roomKey.difficulty}/${roomKey.name}`;
  const [difficulty, setDifficulty] = useState<Difficulty>(
    roomKey.difficulty === "custom" ? "medium" : roomKey.difficulty,
  );

  function generate(text: string): void {
    if (text.trim() === "") return router.push(pathOf(newKey(roomKey.mode, difficulty)));
    const key = parseSeedBox(text, roomKey.mode, difficulty);
    if (!key.ok) throw new Error(key.error);
    router.push(pathOf(key.value));
  }

  return (
    <TextForm
      label="Seed"
      button="Generate"
      initial={shown}
      placeholder="Any words, or nothing for a new one"
      onSubmit={generate}
    >
      {(clear) => (
        <Select
          label="Difficulty"
          hideLabel
          options={DIFFICULTY_NAMES}
          value={difficulty}
          onChange={(picked) => {
            setDifficulty(picked);
            // Left there, this game's seed would overrule the choice just made.
            clear();
          }}
        />
      )}
    </TextForm>
  );
}
