import { type ReactNode, useMemo, useState } from "react";
import { capitalise } from "@/lib/basics/format";
import type { GradeResponse } from "@/lib/protocol/http";
import { parseFragment } from "@/lib/room/board/position-text";
import type { Grid } from "@/lib/sudoku/grid";
import { type FormatName, FORMATS, writeGame } from "@/lib/sudoku/notation/write";
import { Link } from "../_shell/link";
import { download } from "../_ui/download";
import { Select } from "../_ui/fields";
import { copyText } from "../_ui/sharing";
import { roomCodeFor } from "./form-store";

const FORMAT_LABELS: Readonly<Record<FormatName, string>> = {
  line: "One line",
  boxed: "Boxed grid",
  sdk: ".sdk",
  csv: "CSV",
  json: "JSON",
};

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
  const [format, setFormat] = useState<FormatName>("line");
  const layers = parseFragment(fragment);
  const progress = layers && {
    entries: layers.entry,
    marks: layers.centre.map((marks, cell) => marks | layers.corner[cell]),
  };
  const exported = (): string => writeGame(grid, progress, format);
  return (
    <section className="card stack" aria-label="A proper puzzle">
      <div role="status">
        <h2>{grade.difficulty === "beyond" ? "Beyond master" : capitalise(grade.difficulty)}</h2>
        <p className="muted">
          One solution.{" "}
          {grade.difficulty === "beyond"
            ? "It needs more than chains."
            : `Rated ${grade.rating.toFixed(1)}; its hardest step: ${grade.technique}.`}
        </p>
      </div>
      <div className="tiles">
        <Link className="button primary" href={`/coop/custom/${digits}/${code}${fragment}`}>
          Solve together
        </Link>
        <Link className="button" href={`/race/custom/${digits}/${code}`}>
          Race on it
        </Link>
        <Link className="button" href={`/solo/custom/${digits}${fragment}`}>
          Play solo
        </Link>
        <Link className="button" href={`/watch?puzzle=${digits}`}>
          Watch it solved
        </Link>
        <Link className="button" href={`/print?seed=custom/${digits}`}>
          Print
        </Link>
      </div>
      <div className="row tight">
        <Select
          label="Export as"
          hideLabel
          options={FORMAT_LABELS}
          value={format}
          onChange={setFormat}
        />
        <button className="quiet" onClick={() => void copyText(exported())}>
          Copy
        </button>
        <button
          className="quiet"
          onClick={() => download(`puzzle.${FORMATS[format].extension}`, exported())}
        >
          Save
        </button>
      </div>
      {progress && !FORMATS[format].game && (
        <p className="muted">
          This format holds only the givens. For your digits and marks too, pick .sdk or JSON.
        </p>
      )}
    </section>
  );
}
