import { type ReactNode, useState } from "react";
import { pathOf, type RoomKey } from "@/lib/links/key";
import { parseSeedBox } from "@/lib/links/seed-box";
import type { Mode } from "@/lib/room/modes";
import { type Difficulty, isDifficulty, type Level } from "@/lib/sudoku/difficulty";
import { useNavigate } from "../_shell/link";
import { ActionButton } from "../_ui/button";
import { DIFFICULTY_NAMES, Select } from "../_ui/fields";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";

interface SeedFormProps {
  readonly mode: Mode;
  readonly seed: string;
  readonly level: RoomKey["difficulty"] | Level;
  /** Gets the puzzle asked for, or only a difficulty if the box is empty. */
  readonly onPick: (picked: RoomKey | Difficulty) => Promise<void> | void;
  /** Adds New puzzle, and leaves the main button to something else. */
  readonly offersNew?: boolean;
}

/** The Seed box. What it shows restores the puzzle, whatever the difficulty control says. */
export function SeedForm({ mode, seed, level, onPick, offersNew }: SeedFormProps): ReactNode {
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
      isPrimary={!offersNew}
      buttonBelow={!offersNew}
      initial={seed}
      placeholder="Any words, or nothing for a new one"
      onSubmit={generate}
    >
      {(clear) => (
        <>
          <Select
            label="Difficulty"
            hideLabel
            options={DIFFICULTY_NAMES}
            value={difficulty}
            onChange={(picked) => {
              setDifficulty(picked);
              // Otherwise this game's seed would override the new difficulty.
              clear();
            }}
          />
          {offersNew && (
            <ActionButton type="button" action={() => onPick(difficulty)}>
              New puzzle
            </ActionButton>
          )}
        </>
      )}
    </TextForm>
  );
}

/** The seed in a room's key, as the Seed box takes it. A later round has another: see `seedOf`. */
export const seedIn = ({ difficulty, name }: RoomKey): string => `${difficulty}/${name}`;

export function GenerateForm({ roomKey }: { roomKey: RoomKey }): ReactNode {
  const navigate = useNavigate();
  const { mode, difficulty } = roomKey;
  async function open(picked: RoomKey | Difficulty): Promise<void> {
    if (typeof picked === "string") await navigate(`/${mode}/${picked}`);
    else if (pathOf(picked) !== pathOf(roomKey)) await navigate(pathOf(picked));
    else toast("This is that seed’s puzzle. Type other words, or press New puzzle.");
  }
  return <SeedForm mode={mode} seed={seedIn(roomKey)} level={difficulty} onPick={open} offersNew />;
}
