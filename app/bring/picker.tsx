import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Select } from "../_ui/fields";
import styles from "./picker.module.css";

/** A longer list is slow to open, so more than this are listed a part at a time. */
const LISTED = 1000;

function optionsFor(
  length: number,
  optionAt: (index: number) => [number, string],
): Record<string, string> {
  return Object.fromEntries(Array.from({ length }, (_, index) => optionAt(index)));
}

/** Chooses among the puzzles of a file. Its arrows go round, so that neither is ever disabled under the focus. */
export function Picker({
  count,
  picked,
  onPick,
}: {
  count: number;
  picked: number;
  onPick: (index: number) => void;
}): ReactNode {
  const first = picked - (picked % LISTED);
  const puzzles = optionsFor(Math.min(LISTED, count - first), (index) => [
    first + index,
    t("Puzzle {number}", { number: first + index + 1 }),
  ]);
  const parts = optionsFor(Math.ceil(count / LISTED), (part) => [
    part * LISTED,
    t("{first, number} to {last, number}", {
      first: part * LISTED + 1,
      last: Math.min(count, (part + 1) * LISTED),
    }),
  ]);
  return (
    <div className={styles.picker} data-keeps-focus>
      <Select
        label={t("Which of the {count, number} puzzles", { count })}
        options={puzzles}
        value={String(picked)}
        onChange={(index) => onPick(Number(index))}
      />
      <button
        aria-label={t("Previous puzzle")}
        onClick={() => onPick((picked + count - 1) % count)}
      >
        <ChevronLeft />
      </button>
      <button aria-label={t("Next puzzle")} onClick={() => onPick((picked + 1) % count)}>
        <ChevronRight />
      </button>
      {count > LISTED && (
        <div className={styles.parts}>
          <Select
            label={t("Part of the file")}
            hideLabel
            options={parts}
            value={String(first)}
            onChange={(index) => onPick(Number(index))}
          />
        </div>
      )}
    </div>
  );
}
