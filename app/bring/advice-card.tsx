import type { ReactNode } from "react";
import { type Cell, cellName, type Grid } from "@/lib/sudoku/grid";
import type { Advice } from "./advice";

/** More than this many rings are no list to work through. */
const MOST_LISTED = 8;

interface AdviceProps {
  readonly advice: Advice;
  readonly onCell: (cell: Cell) => void;
  readonly onMend: (grid: Grid) => void;
  readonly onEnd: () => void;
}

export function AdviceCard({
  advice: { text, ringed, mended, awaitsEnd },
  onCell,
  onMend,
  onEnd,
}: AdviceProps): ReactNode {
  return (
    <div className="notice stack">
      <p role="status">{text}</p>
      {awaitsEnd && <button onClick={onEnd}>That’s all of them</button>}
      {mended && (
        <button className="primary" onClick={() => onMend(mended)}>
          Move it into place
        </button>
      )}
      {ringed.length > 1 && ringed.length <= MOST_LISTED && (
        <div className="row" role="group" aria-label="Cells to check, the likeliest first">
          {ringed.map((cell) => (
            <button key={cell} onClick={() => onCell(cell)}>
              {cellName(cell)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
