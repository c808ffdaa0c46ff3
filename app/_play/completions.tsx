import type { ReactNode } from "react";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { completionAt } from "@/lib/sudoku/completion";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import { Ripple } from "../_board/ripple";
import { useShape } from "../_board/shape-context";
import { cue } from "../_client/sounds";
import { useMoment, useOnChange } from "../_ui/hooks";

const RIPPLE_MS = 1100;
/** More new digits than this came by loading or undoing, and not by play. */
const MOST_AT_ONCE = 3;

/** Ripples a row, column, box or digit as it is completed, and the whole board for the last of them. */
export function Completions({ grid }: { grid: Grid }): ReactNode {
  const [ripple, show] = useMoment<{ cells: readonly Cell[]; from: Cell; key: string }>(RIPPLE_MS);
  const { cells, rules } = useShape();
  useOnChange(grid, (before) => {
    const written = cells.filter((cell) => grid[cell] !== 0 && grid[cell] !== before[cell]);
    for (const from of written.length > MOST_AT_ONCE ? [] : written) {
      const completion = completionAt(grid, from, rules);
      if (!completion) continue;
      const isSolved = !grid.includes(0) && conflictsOf(grid, rules).length === 0;
      show({ cells: isSolved ? cells : completion.cells, from, key: grid.join("") });
      // A solve has its own sound.
      if (!isSolved) cue(completion.kind);
    }
  });
  return ripple && <Ripple key={ripple.key} cells={ripple.cells} from={ripple.from} />;
}
