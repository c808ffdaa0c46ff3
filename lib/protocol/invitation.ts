import type { Level } from "../sudoku/difficulty";

/** What a link leads to, for its preview. The server tells the pages in the `x-invitation` header. */
export interface Invitation {
  /** The room's owner, the challenger, or the club. */
  readonly from?: string;
  readonly difficulty?: Level;
  readonly timeMs?: number;
}
