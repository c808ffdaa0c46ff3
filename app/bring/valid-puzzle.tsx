import { type ReactNode, useMemo } from "react";
import { capitalise } from "@/lib/basics/format";
import type { GradeResponse } from "@/lib/protocol/http";
import { parseFragment } from "@/lib/room/board/position-text";
import type { Grid } from "@/lib/sudoku/grid";
import { Link } from "../_shell/link";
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
    <section className="card stack" aria-label="A proper puzzle">
      <div role="status">
        <h2>{grade.difficulty === "beyond" ? "Beyond master" : capitalise(grade.difficulty)}</h2>
        <p className="muted">One solution. It is ready to play.</p>
      </div>
      <Link className="button primary" href={`/coop/custom/${digits}/${code}${fragment}`}>
        Solve together
      </Link>
      <div className="tiles">
        <Link className="button" href={`/race/custom/${digits}/${code}`}>
          Race on it
        </Link>
        <Link className="button" href={`/solo/custom/${digits}${fragment}`}>
          Play alone
        </Link>
        <Link className="button" href={`/watch?puzzle=${digits}`}>
          Show the solution
        </Link>
        <Link className="button" href={`/print?seed=custom/${digits}`}>
          Print
        </Link>
      </div>
      <ExpertTools givens={grid} layers={parseFragment(fragment)} isOpenToStudy />
    </section>
  );
}
