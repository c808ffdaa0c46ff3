import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { counted } from "@/lib/basics/prose";
import type { Layers } from "@/lib/room/board";
import { readPosition } from "@/lib/room/position-text";
import type { Grid } from "@/lib/sudoku/grid";
import { encodingOf } from "@/lib/sudoku/notation/encoding";
import {
  describeError,
  MAX_PIECE_LENGTH,
  NO_PUZZLE,
  readPuzzles,
} from "@/lib/sudoku/notation/read";
import { Select } from "../_ui/fields";
import { toast } from "../_ui/toast";

const LISTED = { puzzles: 500, errors: 3 };

/** Takes text that is typed here, or pasted or dropped anywhere on the page, or a file. */
export function ImportBox({
  onGrid,
}: {
  onGrid: (grid: Grid, layers?: Layers) => void;
}): ReactNode {
  const id = useId();
  const [found, setFound] = useState<{ grids: Grid[]; errors: string[]; picked: number }>({
    grids: [],
    errors: [],
    picked: 0,
  });

  function read(text: string): void {
    const position = readPosition(text);
    if (position) {
      setFound({ grids: [], errors: [], picked: 0 });
      onGrid(position.givens, position.layers);
      return toast("Read a position. Its marks come into the game.");
    }
    const readings = readPuzzles(text);
    const grids = readings.flatMap((reading) => ("grid" in reading ? [reading.grid] : []));
    const errors = readings.flatMap((reading) =>
      "error" in reading ? [describeError(reading)] : [],
    );
    setFound({ grids, errors: readings.length === 0 ? [NO_PUZZLE] : errors, picked: 0 });
    if (grids.length > 0) onGrid(grids[0]);
    toast(
      grids.length > 0 ? `Read ${counted(grids.length, "puzzle")}.` : (errors.at(0) ?? NO_PUZZLE),
    );
  }

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_PIECE_LENGTH)
      return setFound({
        grids: [],
        errors: [`A file can be at most ${MAX_PIECE_LENGTH / 1024 / 1024} MiB here.`],
        picked: 0,
      });
    const bytes = new Uint8Array(await file.arrayBuffer());
    read(new TextDecoder(encodingOf(bytes)).decode(bytes));
  }

  const receive = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    if (!data || (event.target instanceof HTMLInputElement && event.type === "paste")) return;
    if (event.type === "drop") event.preventDefault();
    if (data.files.length > 0) void readFile(data.files[0]);
    else read(data.getData("text/plain"));
  });
  useEffect(() => {
    const leaving = new AbortController();
    document.addEventListener("paste", (event) => receive(event), leaving);
    document.addEventListener("drop", (event) => receive(event), leaving);
    document.addEventListener("dragover", (event) => event.preventDefault(), leaving);
    return () => leaving.abort();
  }, []);

  const { grids, errors, picked } = found;
  function pick(index: string): void {
    setFound({ ...found, picked: Number(index) });
    onGrid(grids[Number(index)]);
  }
  return (
    <section className="stack">
      <h2 className="eyebrow">
        <label htmlFor={id}>Or paste it, or drop a file</label>
      </h2>
      <textarea
        id={id}
        rows={2}
        spellCheck={false}
        placeholder="A line, a grid, a link, a spreadsheet…"
        onChange={({ target }) =>
          (readPosition(target.value) ??
            readPuzzles(target.value).some((reading) => "grid" in reading)) &&
          read(target.value)
        }
      />
      <input
        type="file"
        aria-label="Choose a file"
        onChange={({ target }) => void readFile(target.files?.[0])}
      />
      {grids.length > 1 && (
        <Select
          label={`Which of the ${grids.length} puzzles`}
          options={Object.fromEntries(
            grids.slice(0, LISTED.puzzles).map((_, index) => [index, `Puzzle ${index + 1}`]),
          )}
          value={String(picked)}
          onChange={pick}
        />
      )}
      {errors.slice(0, LISTED.errors).map((error) => (
        <p key={error} role="alert" className="notice">
          {error}
        </p>
      ))}
      {errors.length > LISTED.errors && (
        <p className="muted">And {counted(errors.length - LISTED.errors, "more problem")}.</p>
      )}
    </section>
  );
}
