import type { ReactNode } from "react";
import type { TechniqueId } from "@/lib/sudoku/technique";
import { t } from "@/lib/words/words";

/** It opens a tab of its own, so that the game or the review stays as it is. */
export const LessonLink = ({
  technique,
  children,
}: {
  technique: TechniqueId | null;
  children: ReactNode;
}): ReactNode =>
  technique === null ? (
    children
  ) : (
    <a href={`/learn/${technique}`} target="_blank" title={t("Its lesson, in a new tab")}>
      {children}
    </a>
  );
