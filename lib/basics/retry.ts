const FIRST_MS = 500;
const MAX_MS = 3000;

/**
 * How a page tries anything again: soon at first, then less often. The delay is partly random, so that a
 * crowd doesn't come back all at once. `attempt` counts failures from 1. Gives the function that cancels it.
 */
export function retryLater(task: () => void, attempt: number): () => void {
  const ms = Math.min(MAX_MS, FIRST_MS * 2 ** attempt);
  const timer = setTimeout(task, ms * (0.75 + Math.random() / 2));
  return () => clearTimeout(timer);
}
