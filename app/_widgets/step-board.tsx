import type { ReactNode } from "react";
import { shapeOf } from "@/lib/sudoku/shape";
import { Board, type BoardProps } from "../_board/board";
import { type ShownStep, withStep } from "../_board/with-step";
import { useSettings, useSymbols } from "../_client/settings";

/** A board that may have a step on it. */
export function StepBoard({
  shown,
  ...props
}: Omit<BoardProps, "coordinates" | "symbols"> & { shown?: ShownStep }): ReactNode {
  const { coordinates } = useSettings();
  const symbols = useSymbols(
    shapeOf(
      props.cells.map(({ digit }) => digit),
      props.rules,
    ).rules,
  );
  return (
    <Board
      {...props}
      {...(shown && withStep(props.cells, shown, props.rules))}
      coordinates={coordinates}
      symbols={symbols}
    />
  );
}
