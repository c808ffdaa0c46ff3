import type { ReactNode } from "react";
import { Board, type BoardProps } from "../_board/board";
import { type ShownStep, withStep } from "../_board/with-step";
import { useSettings } from "../_client/settings";

/** A board that may have a step on it. */
export function StepBoard({
  shown,
  ...props
}: Omit<BoardProps, "coordinates"> & { shown?: ShownStep }): ReactNode {
  const { coordinates } = useSettings();
  return (
    <Board {...props} {...(shown && withStep(props.cells, shown))} coordinates={coordinates} />
  );
}
