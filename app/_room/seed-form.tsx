import { type ReactNode, useRef } from "react";
import { pathOf, type RoomKey } from "@/lib/links/key";
import { parseSeedBox } from "@/lib/links/seed-box";
import type { Mode } from "@/lib/room/modes";
import { type Difficulty, type Level, nearestDifficulty } from "@/lib/sudoku/difficulty";
import { say, t } from "@/lib/words/words";
import { useNavigate } from "../_shell/link";
import { DifficultyPicker } from "../_ui/difficulty-picker";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";
import styles from "./room.module.css";

interface SeedFormProps {
  readonly mode: Mode;
  readonly seed: string;
  readonly level: RoomKey["difficulty"] | Level;
  /** Gets the puzzle asked for, or only a difficulty for a new one. */
  readonly onPick: (picked: RoomKey | Difficulty) => Promise<void> | void;
}

/** The difficulties, each of which deals a puzzle, and the Seed box, whose text restores this one. */
export function SeedForm({ mode, seed, level, onPick }: SeedFormProps): ReactNode {
  const typed = useRef({ over: seed, text: "" });

  function keyFor(text: string, difficulty: Difficulty): RoomKey {
    const key = parseSeedBox(text, mode, difficulty);
    if (!key.ok) throw new Error(say(key.error));
    return key.value;
  }
  function generate(text: string): Promise<void> | void {
    const difficulty = level === "custom" ? "medium" : nearestDifficulty(level);
    return onPick(text.trim() === "" ? difficulty : keyFor(text, difficulty));
  }
  /** A seed that has just been typed is kept. */
  function pickDifficulty(difficulty: Difficulty): Promise<void> | void {
    const { over, text } = typed.current;
    if (over !== seed || ["", seed].includes(text.trim())) return onPick(difficulty);
    const key = keyFor(text, difficulty);
    return onPick(key.difficulty === "custom" ? key : { ...key, difficulty });
  }

  return (
    <div className="stack">
      <DifficultyPicker value={level} onPick={pickDifficulty} />
      <TextForm
        key={seed}
        label={t("Seed")}
        button={t("Generate")}
        initial={seed}
        placeholder={t("Any words, or nothing for a new one")}
        onDraft={(text) => (typed.current = { over: seed, text })}
        onSubmit={generate}
      />
    </div>
  );
}

/** The seed in a room's key, as the Seed box takes it. A later round has another: see `seedOf`. */
export const seedIn = ({ difficulty, name }: RoomKey): string => `${difficulty}/${name}`;

export function GenerateForm({ roomKey, level }: { roomKey: RoomKey; level: Level }): ReactNode {
  const navigate = useNavigate();
  const { mode } = roomKey;
  async function open(picked: RoomKey | Difficulty): Promise<void> {
    if (typeof picked === "string") await navigate(`/${mode}/${picked}`);
    else if (pathOf(picked) !== pathOf(roomKey)) await navigate(pathOf(picked));
    else
      toast(
        t("This is that seed’s puzzle. Type other words, or press a difficulty for a new one."),
      );
  }
  return (
    <section className={`stack ${styles.another}`}>
      <h2 className="eyebrow">{t("Start a new puzzle")}</h2>
      <SeedForm mode={mode} seed={seedIn(roomKey)} level={level} onPick={open} />
    </section>
  );
}
