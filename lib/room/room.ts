import type { Instant } from "../basics/time";
import type { Level } from "../sudoku/difficulty";
import { type Cell, EMPTY_GRID, type Grid } from "../sudoku/grid";
import { BLANK_BOARD, type Board, type Change, type Seat } from "./board";
import type { Mode } from "./key";

export type PlayerId = string;

export type Role = "player" | "spectator" | "removed";
export const PHASES = ["lobby", "countdown", "playing", "finished"] as const;
export type Phase = (typeof PHASES)[number];

export interface Finish {
  readonly at: Instant;
  readonly timeMs: number;
  /** Faster than a person could be. */
  readonly flagged: boolean;
}

export interface Member {
  readonly id: PlayerId;
  readonly name: string;
  readonly seat: Seat;
  readonly role: Role;
  /** A spectator by choice, who is not dealt into the next round. */
  readonly watching: boolean;
  readonly headStartMs: number;
  /** Over all rounds. */
  readonly score: number;
  readonly finish: Finish | null;
  readonly gaveUp: boolean;
  readonly helped: boolean;
}

export interface Options {
  readonly locked: boolean;
  readonly hints: boolean;
  readonly surprise: boolean;
}

/** A player's gestures, oldest first. */
export interface History {
  readonly undo: readonly (readonly Change[])[];
  readonly redo: readonly (readonly Change[])[];
}

export interface ChatLine {
  readonly seq: number;
  readonly player: PlayerId;
  readonly text: string;
}

/** Somebody's solve, to race against: when cells were filled and emptied, and never with what. */
export interface Ghost {
  readonly timeMs: number;
  readonly marks: readonly (readonly [ms: number, cell: Cell, filled: boolean])[];
}

/** A round's puzzle. In a view, the seed and the givens are null until the viewer's start. */
export interface Deal {
  readonly seed: string | null;
  readonly difficulty: Level;
  readonly givens: Grid | null;
}

export interface Room extends Deal {
  readonly mode: Mode;
  readonly seq: number;
  /** When the latest event happened. */
  readonly at: Instant;
  readonly round: number;
  /** When those without a head start begin. */
  readonly startsAt: Instant | null;
  readonly pausedAt: Instant | null;
  /** Time since the start that doesn't count: pauses and absences. */
  readonly stoppedMs: number;
  readonly endedAt: Instant | null;
  /** Whether this is a daily attempt that still counts. */
  readonly ranked: boolean;
  readonly host: PlayerId | null;
  readonly options: Options;
  readonly members: readonly Member[];
  /** By owner: a player, or `SHARED`. */
  readonly boards: Readonly<Partial<Record<string, Board>>>;
  readonly histories: Readonly<Partial<Record<PlayerId, History>>>;
  readonly chat: readonly ChatLine[];
  readonly ghost: Ghost | null;
}

const SHARED = "shared";
const NO_HISTORY: History = { undo: [], redo: [] };

/** A room before its first event. */
export const emptyRoom = (mode: Mode): Room => ({
  mode,
  seq: 0,
  at: 0,
  round: 0,
  seed: null,
  difficulty: "easy",
  givens: null,
  startsAt: null,
  pausedAt: null,
  stoppedMs: 0,
  endedAt: null,
  ranked: false,
  host: null,
  options: { locked: false, hints: false, surprise: false },
  members: [],
  boards: {},
  histories: {},
  chat: [],
  ghost: null,
});

export const memberOf = (room: Room, id: PlayerId): Member | undefined =>
  room.members.find((member) => member.id === id);
export const playersOf = (room: Room): Member[] =>
  room.members.filter(({ role }) => role === "player");
export const ownerOf = (room: Room, player: PlayerId): string =>
  room.mode === "coop" ? SHARED : player;
export const boardOf = (room: Room, player: PlayerId): Board =>
  room.boards[ownerOf(room, player)] ?? BLANK_BOARD;
export const historyOf = (room: Room, player: PlayerId): History =>
  room.histories[player] ?? NO_HISTORY;
export const givensOf = (room: Room): Grid => room.givens ?? EMPTY_GRID;
export const isDone = (member: Member): boolean => member.finish !== null || member.gaveUp;

/** Hints, checks and going back to a mistake. */
export const allowsHelp = (room: Room): boolean =>
  room.mode === "race" ? room.options.hints : room.mode !== "ghost";
