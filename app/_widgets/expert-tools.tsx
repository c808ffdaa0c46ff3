import { type ReactNode, useState } from "react";
import { blankBoard, type Layers } from "@/lib/room/board/board";
import { formatCandidateGrid, formatFragment } from "@/lib/room/board/position-text";
import { type FormatName, FORMATS, writeGame } from "@/lib/sudoku/notation/write";
import { toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { isClassic, isVariant } from "@/lib/sudoku/rules";
import { shapeOf } from "@/lib/sudoku/shape";
import { techniqueName } from "@/lib/sudoku/technique";
import { phrase, type Phrase, t } from "@/lib/words/words";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { download } from "../_ui/download";
import { Select } from "../_ui/fields";
import { Folded } from "../_ui/folded";
import { siteOrigin } from "../_ui/hooks";
import { copyText } from "../_ui/sharing";

const FORMAT_LABELS: Readonly<Record<FormatName, string | Phrase>> = {
  line: phrase("One line"),
  boxed: phrase("Boxed grid"),
  sdk: ".sdk",
  csv: "CSV",
  json: "JSON",
  fpuzzles: "f-puzzles",
};

interface Props {
  readonly puzzle: Clues;
  /** The player's digits and notes, if there are any. */
  readonly layers: Layers | null;
  /** Whether the solver may be asked about this puzzle. */
  readonly isOpenToStudy: boolean;
}

function Rating({ puzzle }: { puzzle: string }): ReactNode {
  const { data, error } = useApi("POST /api/grade", { puzzle });
  if (!data) return <p className="muted">{error ?? t("Rating it…")}</p>;
  return (
    <p className="muted">
      {data.techniqueId === undefined
        ? t("It needs more than chains.")
        : t("Rated {rating, number, ::.0}. Its hardest step: {technique}.", {
            rating: data.rating,
            technique: techniqueName(data.techniqueId),
          })}
    </p>
  );
}

function Export({ puzzle, layers }: Omit<Props, "isOpenToStudy">): ReactNode {
  const [picked, setFormat] = useState<FormatName>("line");
  // No other format holds a variant's rules.
  const hasChoice = !isVariant(puzzle.rules);
  const format = hasChoice ? picked : "fpuzzles";
  const progress = layers && {
    entries: layers.entry,
    marks: layers.centre.map((marks, cell) => marks | layers.corner[cell]),
  };
  const exported = (): string => writeGame(puzzle, progress, format);
  return (
    <>
      <div className="row tight">
        {hasChoice ? (
          <Select
            label={t("Export as")}
            hideLabel
            options={FORMAT_LABELS}
            value={format}
            onChange={setFormat}
          />
        ) : (
          <span>{t("As an f-puzzles link")}</span>
        )}
        <button onClick={() => void copyText(exported())}>{t("Copy")}</button>
        <button onClick={() => download(`puzzle.${FORMATS[format].extension}`, exported())}>
          {t("Save")}
        </button>
      </div>
      {progress && !FORMATS[format].game && (
        <p className="muted">
          {t(
            "This format holds only the puzzle. For your digits and notes too, pick .sdk or JSON.",
          )}
        </p>
      )}
    </>
  );
}

/** All that only a keen solver wants of a puzzle: its rating, its position as text, its file, and programs' searches. */
export function ExpertTools({ puzzle, layers, isOpenToStudy }: Props): ReactNode {
  const { givens, rules } = puzzle;
  const text = toPuzzleText(puzzle);
  function copyPosition(): void {
    const position = { givens, layers: layers ?? blankBoard(shapeOf(givens)) };
    const link = `${siteOrigin()}/solo/custom/${text}${formatFragment(position.layers)}`;
    // A grid of candidates would pass for a plain puzzle.
    void copyText(isVariant(rules) ? link : `${formatCandidateGrid(position)}\n${link}`);
  }
  return (
    <Folded summary={t("Expert tools")}>
      {isOpenToStudy && <Rating puzzle={text} />}
      <div className="tiles">
        <button onClick={copyPosition}>{t("Copy this position")}</button>
        {isOpenToStudy && isClassic(givens, rules) && (
          <Link className="button" href={`/watch?puzzle=${text}&by=program`}>
            {t("How a program solves it")}
          </Link>
        )}
      </div>
      <Export puzzle={puzzle} layers={layers} />
    </Folded>
  );
}
