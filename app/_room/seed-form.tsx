import { type ReactNode, useState } from "react";
import { parseSeedBox, pathOf, type RoomKey } from "@/lib/room/key";
import type { Mode } from "@/lib/room/modes";
import { mayDeal } from "@/lib/room/rounds";
import { type Difficulty, isDifficulty, type Level } from "@/lib/sudoku/difficulty";
import { type InRoom, seedOf } from "../_play/context";
import { newKey } from "../_site/last-game";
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
function SeedForm({ mode, seed, level, onPick }: SeedFormProps): ReactNode {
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

const seedIn = ({ difficulty, name }: RoomKey): string => `${difficulty}/${name}`;

/** Goes to the room of another puzzle. */
export function GenerateForm({ roomKey }: { roomKey: RoomKey }): ReactNode {
  const go = useGo();
  const { mode, difficulty } = roomKey;
  const open = (picked: RoomKey | Difficulty): Promise<void> =>
    go(pathOf(typeof picked === "string" ? newKey(mode, picked) : picked));
  return <SeedForm mode={mode} seed={seedIn(roomKey)} level={difficulty} onPick={open} />;
}

/** Lets the host change the puzzle and keep the room, whose link may be out already. */
export function DealForm({ context: { connection, roomKey, visible } }: InRoom): ReactNode {
  const go = useGo();
  const { room, me } = visible;
  if (room.host !== me || !mayDeal(room)) return null;

  async function pick(picked: RoomKey | Difficulty): Promise<void> {
    if (typeof picked === "string") return deal(picked);
    const { mode, difficulty, name, code } = picked;
    // A link to another room, or a puzzle of one's own, is no seed to deal.
    const isElsewhere = mode !== room.mode || code !== undefined || difficulty === "custom";
    return isElsewhere ? go(pathOf(picked)) : deal(difficulty, name);
  }
  async function deal(difficulty: Difficulty, seed?: string): Promise<void> {
    await connection.send({ type: "deal", difficulty, seed });
  }

  const seed = room.hasFirstPuzzle ? seedIn(roomKey) : (seedOf(room) ?? "");
  return <SeedForm mode={room.mode} seed={seed} level={room.difficulty} onPick={pick} />;
}
