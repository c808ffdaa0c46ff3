import { setImmediate } from "node:timers/promises";

/**
 * Returns a function to await before work that a crowd may all want at once. Only a few callers pass in
 * each turn of the event loop, so moves are handled in between.
 */
export function createPacer(perTurn: number): () => Promise<void> {
  let turn = Promise.resolve();
  let count = 0;
  return () => {
    if (count++ % perTurn === 0) turn = turn.then(() => setImmediate());
    return turn;
  };
}
