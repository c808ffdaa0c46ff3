import { setImmediate } from "node:timers/promises";

/**
 * Gives a function to wait on before a piece of work that a crowd may all want at once. Only a few get through
 * in each turn of the event loop, so moves are dealt with in between.
 */
export function createPacer(perTurn: number): () => Promise<void> {
  let turn = Promise.resolve();
  let count = 0;
  return () => {
    if (count++ % perTurn === 0) turn = turn.then(() => setImmediate());
    return turn;
  };
}
