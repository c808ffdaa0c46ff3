/** Lengths are in Unicode code points. */
export const LIMITS = {
  nameLength: 24,
  seedLength: 64,
  chatLength: 300,
  players: 50,
  spectators: 200,
  tabs: 20,
  spansShown: 100,
  movesOnBoard: 20_000,
  undoDepth: 200,
  chatKept: 50,
  headStartMs: 30 * 60_000,
  socketMessageBytes: 16 * 1024,
  httpBodyBytes: 256 * 1024,
  commandsPerSecond: 30,
  commandBurst: 300,
  clubMembers: 500,
} as const;
