"use client";

import { type ReactNode, useEffect, useRef } from "react";
import type { Layers } from "@/lib/room/board/board";
import { formatFragment } from "@/lib/room/board/position-text";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { type Cell, countFilled, toLine } from "@/lib/sudoku/grid";
import { isSmallGrid } from "@/lib/sudoku/notation/cells";
import { toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { isClassic, MIN_GIVENS, plainRulesOf, SIZES } from "@/lib/sudoku/rules";
import { t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import type { Flag } from "../_board/square";
import { useApi } from "../_client/use-api";
import { Choice } from "../_ui/fields";
import { useDebounced } from "../_ui/use-debounced";
import { adviceFor } from "./advice";
import { AdviceCard } from "./advice-card";
import { EntryPad } from "./entry-pad";
import { changeForm, useForm } from "./form-store";
import { ImportBox } from "./import-box";
import { PhotoButtons } from "./photo/buttons";
import { Doubts, Photo } from "./photo/photo";
import { PhotoDialog } from "./photo/photo-dialog";
import { readPhotoInWorker } from "./photo/reading";
import {
  applyFix,
  cursorCell,
  formOf,
  isUnfinished,
  type PuzzleForm,
  selectCell,
} from "./puzzle-form";
import { ValidPuzzle } from "./valid-puzzle";

const SETTLE_MS = 300;
/** A diagonal sudoku can have as few as this. */
const MIN_DIAGONAL_GIVENS = 12;
const SIZE_NAMES = Object.fromEntries(SIZES.map((size) => [size, `${size}×${size}`]));

const select = (cell: Cell): void => changeForm((form) => selectCell(form, cell));
const take = (
  { givens, rules, credit }: Clues,
  layers: Layers | undefined,
  source: PuzzleForm["source"],
): void =>
  changeForm(() => ({
    ...formOf(givens),
    rules,
    credit,
    fragment: layers ? formatFragment(layers) : "",
    source,
  }));

export function Bring(): ReactNode {
  const form = useForm();
  const { grid, doubts } = form;
  const clues = { givens: grid, rules: form.rules, credit: form.credit };
  const puzzle = form.rules ? toPuzzleText(clues) : toLine(grid);
  const hasTypingPaused = useDebounced(puzzle, SETTLE_MS) === puzzle;
  const { rules = plainRulesOf(grid) } = form;
  // One given may be missing.
  const isEnough =
    form.rules !== undefined ||
    (countFilled(grid) >= (isClassic(grid) ? MIN_DIAGONAL_GIVENS : MIN_GIVENS[rules.size] - 1) &&
      (isClassic(grid) || isSmallGrid(puzzle.split(""))));
  const isBlank = countFilled(grid) === 0 && !form.rules;
  const isWorthAsking = hasTypingPaused && isEnough;
  const overflow = form.overflow.length === 1 ? form.overflow[0] : undefined;
  const { data, error } = useApi("POST /api/diagnose", isWorthAsking ? { puzzle, overflow } : null);

  // On a phone, what a photo leads to is below the pad.
  const verdict = useRef<HTMLDivElement>(null);
  const isReady = data?.grade !== undefined && doubts.length === 0;
  useEffect(() => {
    if (form.photo !== "") verdict.current?.scrollIntoView({ block: "nearest" });
  }, [form.photo, isReady]);

  const advice = adviceFor(grid, data, isUnfinished(form), form.rules);
  const conflicts = conflictsOf(grid, rules);
  function flagOf(cell: Cell): Flag | undefined {
    if (doubts.length > 0)
      return doubts.some((doubt) => doubt.cell === cell) ? "doubtful" : undefined;
    if (form.moved?.includes(cell)) return "moved";
    return advice.ringed.includes(cell) ? advice.flag : undefined;
  }
  const cells = grid.map((digit, cell) => ({
    digit,
    conflict: conflicts.includes(cell),
    flag: flagOf(cell),
  }));

  return (
    <BoardLayout
      bar={
        <>
          <BoardTitle title={t("Bring a puzzle")} />
          <PhotoButtons isMain={isBlank} />
        </>
      }
      board={
        <Board
          label={t("The puzzle to bring")}
          cells={cells}
          rules={rules}
          selection={[cursorCell(form)]}
          shadePeers
          onCell={select}
        />
      }
      controls={<EntryPad rules={rules} />}
    >
      {isBlank && (
        <Choice
          label={t("Size")}
          options={SIZE_NAMES}
          value={String(rules.size)}
          onChange={(size) =>
            changeForm(() => formOf(new Array<number>(Number(size) ** 2).fill(0)))
          }
        />
      )}
      <div ref={verdict} className="stack">
        {form.moved && (
          <p className="notice">
            {t("The ringed digits were moved. Check them against your puzzle.")}
          </p>
        )}
        {doubts.length > 0 ? (
          <Doubts form={form} />
        ) : data?.grade && grid.includes(0) ? (
          <ValidPuzzle puzzle={clues} grade={data.grade} fragment={form.fragment} />
        ) : (
          <AdviceCard
            grid={grid}
            advice={error === undefined ? advice : { text: error, ringed: [] }}
            onCell={select}
            onFix={(mended) => changeForm((before) => applyFix(before, mended))}
            onEnd={() => changeForm((before) => ({ ...before, isWhole: true }))}
            onDiagonal={() =>
              changeForm((before) => ({ ...before, rules: { ...rules, diagonals: true } }))
            }
          />
        )}
      </div>
      {form.photo !== "" && <Photo form={form} />}
      <ImportBox
        source={form.source}
        onGrid={take}
        onPicture={(file) => void readPhotoInWorker(file)}
      />
      <PhotoDialog />
    </BoardLayout>
  );
}
