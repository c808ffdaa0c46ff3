import type { ReactNode } from "react";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { ActionButton } from "./button";
import { levelName } from "./levels";
import styles from "./ui.module.css";

interface Props {
  readonly value: string;
  readonly onPick: (difficulty: Difficulty) => unknown;
}

/** Buttons and not a list, since a press takes effect at once and arrow keys must not. */
export const DifficultyPicker = ({ value, onPick }: Props): ReactNode => (
  <div className={styles.difficulties} role="group" aria-label={t("Difficulty")}>
    {DIFFICULTIES.map((each) => (
      <ActionButton
        key={each}
        type="button"
        aria-pressed={each === value}
        action={() => onPick(each)}
      >
        {levelName(each)}
      </ActionButton>
    ))}
  </div>
);
