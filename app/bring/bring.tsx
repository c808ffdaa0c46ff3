"use client";

import { Delete, Space, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Diagnosed } from "@/lib/protocol/http";
import type { Layers } from "@/lib/room/board";
import { fragmentOf } from "@/lib/room/position-text";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { countFilled, EMPTY_GRID, type Grid, toLine } from "@/lib/sudoku/grid";
import { Board } from "../_board/board";
import { Pad, Tool } from "../_board/pad";
import { Stage, StageTitle } from "../_board/stage";
import { useKeys } from "../_board/use-keys";
import { useApi } from "../_site/use-api";
import { agrees } from "../_ui/question";
import { ImportBox } from "./import-box";
import { useEntry } from "./use-entry";
import { adviceOn, Ready } from "./verdict";

/** No puzzle has fewer. */
const FEWEST_GIVENS = 17;

export function Bring(): ReactNode {
  const { grid, cursor, settled, replace, select, onGesture } = useEntry();

  useKeys(onGesture);
  // A brought position's marks go with its grid, and no other.
  const [brought, setBrought] = useState<{ line: string; fragment: string }>();
  function take(givens: Grid, layers?: Layers): void {
    replace(givens);
    setBrought(layers && { line: toLine(givens), fragment: fragmentOf(layers) });
  }

  const conflicts = conflictsOf(grid);
  const isWorthAsking =
    settled !== null && conflicts.length === 0 && countFilled(grid) >= FEWEST_GIVENS;
  const { data, error } = useApi(
    "POST /api/diagnose",
    isWorthAsking ? { puzzle: toLine(grid) } : null,
  );
  const diagnosis: Diagnosed | undefined =
    conflicts.length > 0 ? { status: "conflict", cells: [] } : data;
  const flag = data?.status === "none" ? "suspect" : "undecided";
  const cells = grid.map((digit, cell) => ({
    digit,
    conflict: conflicts.includes(cell),
    flag: diagnosis?.cells.includes(cell) ? flag : undefined,
  }));

  function onPress(value: string): void {
    if (value === "clear")
      void agrees({
        title: "Clear the grid?",
        text: "What you have typed will be gone.",
        yes: "Clear",
      }).then((isAgreed) => isAgreed && replace(EMPTY_GRID));
    else
      onGesture(
        value === "blank" || value === "erase"
          ? { type: value }
          : { type: "digit", digit: Number(value) },
      );
  }

  return (
    <Stage
      bar={<StageTitle title="Bring a puzzle" detail="from the paper, or anywhere" />}
      board={
        <Board
          label="The puzzle to bring"
          cells={cells}
          selection={[cursor]}
          shadePeers
          onCell={select}
        />
      }
      controls={
        <Pad onPress={onPress}>
          <Tool value="clear" name="Clear">
            <Trash2 />
          </Tool>
          <Tool value="erase" name="Back">
            <Delete />
          </Tool>
          <Tool value="blank" name="Empty cell">
            <Space />
          </Tool>
        </Pad>
      }
    >
      {data?.grade && grid.includes(0) ? (
        <Ready
          grid={grid}
          grade={data.grade}
          fragment={brought?.line === toLine(grid) ? brought.fragment : ""}
        />
      ) : (
        <p className="notice" role="status">
          {error ?? adviceOn(grid, diagnosis)}
        </p>
      )}
      <ImportBox onGrid={take} />
    </Stage>
  );
}
