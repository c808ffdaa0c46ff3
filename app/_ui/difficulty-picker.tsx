import type { ReactNode } from "react";
import {
  difficultiesOf,
  type Difficulty,
  type Kind,
  KIND_NAMES,
  kindOf,
  type Level,
  nearestDifficulty,
} from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { ActionButton } from "./button";
import { kindName, tierName } from "./levels";
import styles from "./ui.module.css";

interface Props {
  readonly value: Level | "custom";
  readonly kinds?: readonly Kind[];
  readonly onPick: (difficulty: Difficulty) => unknown;
}

/** A kind, and its difficulties. Buttons and not lists, since a press takes effect at once and arrow keys must not. */
export function DifficultyPicker({ value, kinds = KIND_NAMES, onPick }: Props): ReactNode {
  const kind = kindOf(value);
  const button = (difficulty: Difficulty, name: string, isPressed: boolean): ReactNode => (
    <ActionButton
      key={name}
      type="button"
      aria-pressed={isPressed}
      action={() => onPick(difficulty)}
    >
      {name}
    </ActionButton>
  );
  return (
    <div className={styles.picker}>
      <div className={styles.kinds} role="group" aria-label={t("Kind")}>
        {kinds.map((each) =>
          button(
            nearestDifficulty(value === "custom" ? "easy" : value, each),
            kindName(each),
            each === kind && value !== "custom",
          ),
        )}
      </div>
      <div className={styles.difficulties} role="group" aria-label={t("Difficulty")}>
        {difficultiesOf(kind).map((each) => button(each, tierName(each), each === value))}
      </div>
    </div>
  );
}
