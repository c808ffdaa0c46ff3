/** No grid with fewer has exactly one solution. */
export const FEWEST_GIVENS = 17;
