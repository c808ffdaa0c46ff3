import { type ReactNode, useMemo } from "react";
import { CreditLine } from "@/app/_widgets/credit-line";
import type { GradeResponse } from "@/lib/protocol/http";
import { parseFragment } from "@/lib/room/board/position-text";
import { toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { shapeOf } from "@/lib/sudoku/shape";
import { t } from "@/lib/words/words";
import { Link } from "../_shell/link";
import { levelName } from "../_ui/levels";
import { ExpertTools } from "../_widgets/expert-tools";
import { roomCodeFor } from "./form-store";

/** `fragment` holds the marks and entries that came with the grid, if any did. */
export function ValidPuzzle({
  puzzle,
  grade,
  fragment,
}: {
  puzzle: Clues;
  grade: GradeResponse;
  fragment: string;
}): ReactNode {
  const text = toPuzzleText(puzzle);
  // Many people bring the same newspaper, so each gets a private room. Back and the same button lead to the same one.
  const code = useMemo(() => roomCodeFor(text), [text]);
  return (
    <section className="card stack" aria-label={t("A proper puzzle")}>
      <div role="status">
        <h2>{levelName(grade.difficulty)}</h2>
        <CreditLine credit={puzzle.credit} />
        <p className="muted">{t("One solution. It is ready to play.")}</p>
      </div>
      <Link className="button primary" href={`/coop/custom/${text}/${code}${fragment}`}>
        {t("Solve together")}
      </Link>
      <div className="tiles">
        <Link className="button" href={`/race/custom/${text}/${code}`}>
          {t("Race on it")}
        </Link>
        <Link className="button" href={`/solo/custom/${text}${fragment}`}>
          {t("Play alone")}
        </Link>
        <Link className="button" href={`/watch?puzzle=${text}`}>
          {t("Show the solution")}
        </Link>
        <Link className="button" href={`/print?seed=custom/${text}`}>
          {t("Print")}
        </Link>
      </div>
      <ExpertTools
        puzzle={puzzle}
        layers={parseFragment(fragment, shapeOf(puzzle.givens))}
        isOpenToStudy
      />
    </section>
  );
}
