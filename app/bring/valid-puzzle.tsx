import { type ReactNode, useMemo } from "react";
import type { GradeResponse } from "@/lib/protocol/http";
import { parseFragment } from "@/lib/room/board/position-text";
import type { Grid } from "@/lib/sudoku/grid";
import { shapeOf } from "@/lib/sudoku/shape";
import { t } from "@/lib/words/words";
import { Link } from "../_shell/link";
import { levelName } from "../_ui/levels";
import { ExpertTools } from "../_widgets/expert-tools";
import { roomCodeFor } from "./form-store";

/** `fragment` holds the marks and entries that came with the grid, if any did. */
export function ValidPuzzle({
  grid,
  grade,
  fragment,
}: {
  grid: Grid;
  grade: GradeResponse;
  fragment: string;
}): ReactNode {
  const digits = grid.join("");
  // Many people bring the same newspaper, so each gets a private room. Back and the same button lead to the same one.
  const code = useMemo(() => roomCodeFor(digits), [digits]);
  return (
    <section className="card stack" aria-label={t("A proper puzzle")}>
      <div role="status">
        <h2>{levelName(grade.difficulty)}</h2>
        <p className="muted">{t("One solution. It is ready to play.")}</p>
      </div>
      <Link className="button primary" href={`/coop/custom/${digits}/${code}${fragment}`}>
        {t("Solve together")}
      </Link>
      <div className="tiles">
        <Link className="button" href={`/race/custom/${digits}/${code}`}>
          {t("Race on it")}
        </Link>
        <Link className="button" href={`/solo/custom/${digits}${fragment}`}>
          {t("Play alone")}
        </Link>
        <Link className="button" href={`/watch?puzzle=${digits}`}>
          {t("Show the solution")}
        </Link>
        <Link className="button" href={`/print?seed=custom/${digits}`}>
          {t("Print")}
        </Link>
      </div>
      <ExpertTools givens={grid} layers={parseFragment(fragment, shapeOf(grid))} isOpenToStudy />
    </section>
  );
}
