/* Estimates how long a puzzle takes. Paces, computer players, handicaps and levelling all use it. */

/** The amount of work in a puzzle. */
export interface Work {
  /** The number of empty cells. */
  readonly cells: number;
  /** The cost of finding each step, added up. */
  readonly effort: number;
}

/** On a typical easy puzzle, of 45 cells and effort 62, a casual player writes for two minutes and searches for three. */
const CELL_MS = 120_000 / 45;
const SEARCH_MS = 180_000 / Math.sqrt(62);

export const writingMs = ({ cells }: Work): number => CELL_MS * cells;

/** People's times grow more slowly than a puzzle's effort. */
export const searchingMs = ({ effort }: Work): number => SEARCH_MS * Math.sqrt(effort);

/**
 * A casual player's time in milliseconds. `bias` fits other players: at -1 the result depends only
 * on the cells, and at 1 only on the effort. Compare only results that have the same bias.
 */
export function estimateMs(work: Work, bias = 0): number {
  // A very small effort is rounded down to 0, which would give a time of 0.
  const alone = bias < 0 ? work.cells : Math.max(work.effort, 0.5);
  const weight = Math.abs(bias);
  return (writingMs(work) + searchingMs(work)) ** (1 - weight) * alone ** weight;
}
