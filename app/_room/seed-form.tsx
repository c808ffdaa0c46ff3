import { type ReactNode, useState } from "react";
import { parseSeedBox, pathOf, type RoomKey } from "@/lib/room/key";
import type { Mode } from "@/lib/room/modes";
import { type Difficulty, isDifficulty, type Level } from "@/lib/sudoku/difficulty";
import { useGo } from "../_site/link";
import { DIFFICULTY_NAMES, Select } from "../_ui/fields";
import { TextForm } from "../_ui/text-form";

interface SeedFormProps {
  readonly mode: Mode;
  readonly seed: string;
  readonly level: RoomKey["difficulty"] | Level;
  /** Gets the puzzle asked for, or only a difficulty if the box is empty. */
  readonly onPick: (picked: RoomKey | Difficulty) => Promise<void> | void;
}

/** The Seed box. What it shows restores the puzzle, whatever the difficulty control says. */
export function SeedForm({ mode, seed, level, onPick }: SeedFormProps): ReactNode {
  const [difficulty, setDifficulty] = useState<Difficulty>(isDifficulty(level) ? level : "medium");

  function generate(text: string): Promise<void> | void {
    if (text.trim() === "") return onPick(difficulty);
    const key = parseSeedBox(text, mode, difficulty);
    if (!key.ok) throw new Error(key.error);
    return onPick(key.value);
  }

  return (
    <TextForm
      label="Seed"
      button="Generate"
      initial={seed}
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

export const seedIn = ({ difficulty, name }: RoomKey): string => `${difficulty}/${name}`;

/** Goes to the room of another puzzle. */
export function GenerateForm({ roomKey }: { roomKey: RoomKey }): ReactNode {
  const go = useGo();
  const { mode, difficulty } = roomKey;
  const open = (picked: RoomKey | Difficulty): Promise<void> =>
    go(typeof picked === "string" ? `/${mode}/${picked}` : pathOf(picked));
  return <SeedForm mode={mode} seed={seedIn(roomKey)} level={difficulty} onPick={open} />;
}
