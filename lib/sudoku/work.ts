/* The one model of how long a puzzle takes. Paces, computers, handicaps and levelling all rest on it. */

/** What there is to do in a puzzle. */
export interface Work {
  /** To fill. */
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
 * A casual player's time. Not everybody's follows it: at a `bias` of -1 it goes by the cells alone, and at 1 by
 * the effort alone. Only times at one bias can be compared.
 */
export function timeFor(work: Work, bias = 0): number {
  // The smallest efforts round down to nothing.
  const alone = bias < 0 ? work.cells : Math.max(work.effort, 0.5);
  const weight = Math.abs(bias);
  return (writingMs(work) + searchingMs(work)) ** (1 - weight) * alone ** weight;
}
