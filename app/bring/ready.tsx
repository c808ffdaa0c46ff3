import { type ReactNode, useState } from "react";
import { drawCode, secureDice } from "@/lib/basics/codes";
import { capitalised } from "@/lib/basics/prose";
import type { Graded } from "@/lib/protocol/http";
import type { Grid } from "@/lib/sudoku/grid";
import { type FormatName, FORMATS, writePuzzles } from "@/lib/sudoku/notation/write";
import { Link } from "../_site/link";
import { Select } from "../_ui/fields";
import { download } from "../_ui/download";
import { copy } from "../_ui/sharing";

const FORMAT_LABELS: Readonly<Record<FormatName, string>> = {
  line: "One line",
  boxed: "Boxed grid",
  sdk: ".sdk",
  csv: "CSV",
  json: "JSON",
};

/** `fragment` holds the marks and entries that came with the grid, if any did. */
export function Ready({
  grid,
  grade,
  fragment,
}: {
  grid: Grid;
  grade: Graded;
  fragment: string;
}): ReactNode {
  const digits = grid.join("");
  // The redirect that would draw a private room's code loses a fragment.
  const [code] = useState(() => drawCode(8, secureDice));
  const [format, setFormat] = useState<FormatName>("line");
  return (
    <section className="card stack" aria-label="A proper puzzle">
      <div role="status">
        <h2>{grade.difficulty === "beyond" ? "Beyond master" : capitalised(grade.difficulty)}</h2>
        <p className="muted">
          One solution.{" "}
          {grade.difficulty === "beyond"
            ? "It needs more than chains."
            : `Rated ${grade.rating.toFixed(1)}; its hardest step: ${grade.technique}.`}
        </p>
      </div>
      <div className="tiles">
        <Link
          className="button primary"
          href={
            fragment ? `/coop/custom/${digits}/${code}${fragment}` : `/coop/custom/${digits}?new`
          }
        >
          Solve together
        </Link>
        <Link className="button" href={`/race/custom/${digits}?new`}>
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
        <button className="quiet" onClick={() => void copy(writePuzzles([grid], format))}>
          Copy
        </button>
        <button
          className="quiet"
          onClick={() =>
            download(`puzzle.${FORMATS[format].extension}`, writePuzzles([grid], format))
          }
        >
          Save
        </button>
      </div>
    </section>
  );
}
