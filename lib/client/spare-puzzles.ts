import { DAY_MS } from "../basics/dates";
import { PAGE_VERSION } from "../protocol/version";
import type { Difficulty } from "../sudoku/difficulty";
import { lastKnownPlayer } from "./identity";
import { storage } from "./storage";

/* Solo games that nobody has seen yet, saved on the device so that there is a new puzzle with no network. */

const WANTED = 3;
/** The server deletes a room that nobody has played in after 30 days, and could then not time the game. */
const REPLACED_AFTER_MS = 7 * DAY_MS;

interface Spare {
  readonly room: string;
  readonly difficulty: Difficulty;
  readonly version: number;
  readonly savedAt: number;
}

const keyOf = (kind: "spare" | "game", room: string): string =>
  `${kind}:${lastKnownPlayer()?.id ?? ""}:${room}`;

const allSpares = (): Spare[] =>
  storage.keys(keyOf("spare", "")).map((key) => storage.load(key) as Spare);

/** Those that can be opened now. */
export const spares = (): Spare[] =>
  allSpares().filter(
    ({ room, version }) => version === PAGE_VERSION && storage.keys(keyOf("game", room)).length > 0,
  );

const freshSpares = (difficulty: Difficulty): Spare[] =>
  spares().filter(
    (spare) => spare.difficulty === difficulty && Date.now() - spare.savedAt < REPLACED_AFTER_MS,
  );

export const needsSpare = (difficulty: Difficulty): boolean =>
  freshSpares(difficulty).length < WANTED;

/** Call this before the room is saved, so that it pushes no real game off the device. False if storage is full. */
export const markSpare = (room: string, difficulty: Difficulty): boolean =>
  storage.save(keyOf("spare", room), {
    room,
    difficulty,
    version: PAGE_VERSION,
    savedAt: Date.now(),
  } satisfies Spare);

/** Once there are enough at this difficulty, removes all others. */
export function removeOtherSpares(difficulty: Difficulty): void {
  const kept = freshSpares(difficulty)
    .slice(0, WANTED)
    .map(({ room }) => room);
  if (kept.length < WANTED) return;
  for (const { room } of allSpares().filter((spare) => !kept.includes(spare.room)))
    for (const kind of ["spare", "game"] as const) storage.save(keyOf(kind, room), null);
}

/** Makes a spare an ordinary saved game, and returns its room. */
export function takeSpare(difficulty: Difficulty): string | null {
  const room = spares().find((spare) => spare.difficulty === difficulty)?.room ?? null;
  if (room !== null) storage.save(keyOf("spare", room), null);
  return room;
}
