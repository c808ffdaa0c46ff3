"use client";

import { type ReactNode, useEffect, useRef } from "react";
import type { Layers } from "@/lib/room/board";
import { fragmentOf } from "@/lib/room/position-text";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { FEWEST_GIVENS } from "@/lib/sudoku/givens";
import { type Cell, countFilled, type Grid, toLine } from "@/lib/sudoku/grid";
import { Board } from "../_board/board";
import { Stage, StageTitle } from "../_board/stage";
import { useApi } from "../_site/use-api";
import { useSettled } from "../_ui/use-settled";
import { adviceOn } from "./advice";
import { AdviceCard } from "./advice-card";
import { changeDraft, useDraft } from "./draft";
import { EntryPad } from "./entry-pad";
import { ImportBox } from "./import-box";
import { PhotoButtons } from "./photo/buttons";
import { Doubts, Photo } from "./photo/photo";
import { PhotoDialog } from "./photo/photo-dialog";
import { readPicture } from "./photo/reading";
import { Ready } from "./ready";
import { cursorCell, type Draft, draftOf, isUnfinished, mendedTo, selected } from "./typing";

const SETTLE_MS = 300;

const select = (cell: Cell): void => changeDraft((draft) => selected(draft, cell));
const take = (grid: Grid, layers: Layers | undefined, source: Draft["source"]): void =>
  changeDraft(() => ({ ...draftOf(grid), fragment: layers ? fragmentOf(layers) : "", source }));

export function Bring(): ReactNode {
  const draft = useDraft();
  const { grid, doubts } = draft;
  const puzzle = toLine(grid);
  const hasTypingPaused = useSettled(puzzle, SETTLE_MS) === puzzle;
  // One given may be missing.
  const isWorthAsking = hasTypingPaused && countFilled(grid) >= FEWEST_GIVENS - 1;
  const overflow = draft.overflow.length === 1 ? draft.overflow[0] : undefined;
  const { data, error } = useApi("POST /api/diagnose", isWorthAsking ? { puzzle, overflow } : null);

  // On a phone, what a photo leads to is below the pad.
  const verdict = useRef<HTMLDivElement>(null);
  const isReady = data?.grade !== undefined && doubts.length === 0;
  useEffect(() => {
    if (draft.photo !== "") verdict.current?.scrollIntoView({ block: "nearest" });
  }, [draft.photo, isReady]);

  const advice = adviceOn(grid, data, isUnfinished(draft));
  const conflicts = conflictsOf(grid);
  function flagOf(cell: Cell): string | undefined {
    if (doubts.length > 0)
      return doubts.some((doubt) => doubt.cell === cell) ? "doubtful" : undefined;
    if (draft.moved?.includes(cell)) return "moved";
    return advice.ringed.includes(cell) ? advice.flag : undefined;
  }
  const cells = grid.map((digit, cell) => ({
    digit,
    conflict: conflicts.includes(cell),
    flag: flagOf(cell),
  }));

  return (
    <Stage
      bar={
        <>
          <StageTitle title="Bring a puzzle" />
          <PhotoButtons />
        </>
      }
      board={
        <Board
          label="The puzzle to bring"
          cells={cells}
          selection={[cursorCell(draft)]}
          shadePeers
          onCell={select}
        />
      }
      controls={<EntryPad />}
    >
      <div ref={verdict} className="stack">
        {draft.moved && (
          <p className="notice">The ringed digits were moved. Check them against your puzzle.</p>
        )}
        {doubts.length > 0 ? (
          <Doubts draft={draft} />
        ) : data?.grade && grid.includes(0) ? (
          <Ready grid={grid} grade={data.grade} fragment={draft.fragment} />
        ) : (
          <AdviceCard
            grid={grid}
            advice={error === undefined ? advice : { text: error, ringed: [] }}
            onCell={select}
            onMend={(mended) => changeDraft((before) => mendedTo(before, mended))}
            onEnd={() => changeDraft((before) => ({ ...before, isWhole: true }))}
          />
        )}
      </div>
      {draft.photo !== "" && <Photo draft={draft} />}
      <ImportBox source={draft.source} onGrid={take} onPicture={(file) => void readPicture(file)} />
      <PhotoDialog />
    </Stage>
  );
}
