import type { Credit } from "../sudoku/puzzle-text";
import type { Instant } from "../basics/time";
import { conflictsOf } from "../sudoku/candidates";
import { type Difficulty, type Level, nearestDifficulty } from "../sudoku/difficulty";
import type { Cell, Grid } from "../sudoku/grid";
import type { Rules } from "../sudoku/rules";
import { shapeFor } from "../sudoku/shape";
import type { Work } from "../sudoku/work";
import { blankBoard, type Board, type Change, gridOf, type Seat } from "./board/board";
import { type Mode, modeOf } from "./modes";
import { STOPPED, type Stopwatch } from "./time/stopwatch";

export type PlayerId = string;

export type Role = "player" | "spectator" | "removed";
export const PHASES = ["lobby", "countdown", "playing", "finished"] as const;
export type Phase = (typeof PHASES)[number];

export interface Finish {
  /** When the last move was made. */
  readonly at: Instant;
  /** When the server learnt of it. */
  readonly receivedAt: Instant;
  readonly timeMs: number;
  /** Faster than a person could be. */
  readonly flagged: boolean;
  readonly repeat: boolean;
}

/** One of a member's connections to the room. */
export interface Tab {
  readonly id: string;
  /** In the background, or behind a locked screen. */
  readonly away: boolean;
  /** Since when it has been so, with its member in their present role. */
  readonly since: Instant;
}

export interface Member {
  readonly id: PlayerId;
  readonly seat: Seat;
  readonly role: Role;
  /** A spectator by choice, who is not dealt into the next round. */
  readonly watching: boolean;
  readonly pace?: number;
  /** From 1. They keep it while they sit a round out. */
  readonly team?: number;
  readonly headStartMs: number;
  /** Their handicap: the share of their expected time that they are left with. */
  readonly share: number;
  /** The bias that levelling has fitted for them. See `estimateMs`. */
  readonly bias?: number;
  /** How many more givens that makes in this round. */
  readonly extraGivens: number;
  /** Over all rounds. */
  readonly score: number;
  readonly wins: number;
  readonly tabs: readonly Tab[];
  /** When a tab of theirs last connected, and when one last went. */
  readonly connectedAt: Instant;
  readonly leftAt: Instant;
  /** All that they did up to this time has reached the server. */
  readonly heardAt: Instant;
  readonly finish: Finish | null;
  /** From 1. A finish that arrives late can change it, until the next round starts. */
  readonly place: number | null;
  /** What that place has added to their score. */
  readonly points: number;
  /** If a race ended before they finished: their right digits less their wrong ones. */
  readonly tally: number | null;
  readonly gaveUp: boolean;
  readonly helped: boolean;
  /** A hint from the host. Once opened it lasts until the next move, so this is then the board's count of moves. */
  readonly sentHint?: "unopened" | number;
  /** How many digits a minute they found in their last round. */
  readonly lastSpeed?: number;
}

export interface FormerMember {
  readonly score: number;
  readonly removed: boolean;
}

/** Results that are as of `until`, and the players whose devices may yet change them. */
export interface OpenResults {
  readonly until: Instant;
  readonly unfinished: readonly PlayerId[];
}

/** How long somebody took over a puzzle, or would have taken to finish it. */
export interface TimedWork extends Work {
  readonly ms: number;
}

export interface Options {
  readonly locked: boolean;
  readonly hints: boolean;
  readonly surprise: boolean;
  readonly chat: boolean;
  /** How long each round that starts from now on may last. */
  readonly limitMs: number | null;
  /** Whoever comes while a round is running joins it. */
  readonly latecomers: boolean;
  /** Only the host ends a round, picks the next and picks teams, and nobody stands in for the owner. */
  readonly hostDecides: boolean;
  readonly matchWins: number | null;
  /** With a set number of rounds, the race is a competition. */
  readonly rounds: number | null;
  readonly finalists: number | null;
  /** The difficulty of each of a competition's rounds, and then of its final. */
  readonly schedule: readonly Difficulty[];
  readonly teams: number | null;
  /** Only the leaders' places are shown, and whoever is done gets another puzzle. */
  readonly gentle: boolean;
  /** The field is levelled before each round but the first. */
  readonly autoLevel: boolean;
  /** An owner who doesn't race sees every board, and can send hints. */
  readonly supervised: boolean;
}

/** A competition's rounds before the present one. */
export interface Competition {
  readonly firstRound: number;
  /** How long they lasted, which is the total of somebody who finished none. */
  readonly lengthMs: number;
  /** The total time of each who has taken part. */
  readonly totals: Readonly<Partial<Record<PlayerId, number>>>;
}

/** What one undo takes back. */
export interface Gesture {
  readonly id?: string;
  readonly at?: Instant;
  readonly changes: readonly Change[];
}

/** A player's gestures, oldest first. */
export interface History {
  readonly undo: readonly Gesture[];
  readonly redo: readonly Gesture[];
}

export interface ChatLine {
  readonly seq: number;
  readonly player: PlayerId;
  readonly text: string;
  /** For a team's line, who was in the team when it was said. Nobody else gets it. */
  readonly to?: readonly PlayerId[];
}

/** Somebody's solve, to race against: when cells were filled and emptied, and never with what. */
export interface Ghost {
  readonly timeMs: number;
  readonly marks: readonly (readonly [ms: number, cell: Cell, filled: boolean])[];
}

/** The cells that a computer will fill, each with how long after its start. */
export type Plan = readonly (readonly [ms: number, cell: Cell])[];

/** A round's puzzle. In a visible room, the seed and the givens are null until the viewer's start. */
export interface Deal {
  readonly seed: string | null;
  readonly difficulty: Level;
  readonly givens: Grid | null;
  /** A round that has none is classic. */
  readonly rules?: Rules;
  /** Of a puzzle that somebody brought. */
  readonly credit?: Credit;
  /** The server drew it, so nobody can have tried it. A visible room doesn't say. */
  readonly isSurprise?: true;
}

export type Recording = Deal & { readonly ghost: Ghost };

export interface Room extends Deal {
  readonly mode: Mode;
  readonly seq: number;
  readonly at: Instant;
  readonly round: number;
  /** Whether the puzzle is still the one that the room's key names. */
  readonly hasFirstPuzzle: boolean;
  readonly dealtAt: Instant;
  /** When those without a head start begin. */
  readonly startsAt: Instant | null;
  /** When the time limit runs out. */
  readonly endsAt: Instant | null;
  readonly stopwatch: Stopwatch;
  readonly endedAt: Instant | null;
  readonly ranked: boolean;
  /** Whether a daily attempt began after its day, or outlasted that day's leaderboard. */
  readonly late: boolean;
  /** Whoever opened the room, or was handed it. They are the host whenever they are here. */
  readonly owner: PlayerId | null;
  readonly host: PlayerId | null;
  readonly options: Options;
  readonly competition: Competition;
  readonly members: readonly Member[];
  /** Whether anyone has been taken off `members`, and so may be coming back. */
  readonly hasFormerMembers: boolean;
  /** By `boardIdOf`. */
  readonly boards: Readonly<Partial<Record<string, Board>>>;
  readonly histories: Readonly<Partial<Record<PlayerId, History>>>;
  /** For a member with a handicap, all their givens. In a visible room, the viewer's are simply `givens`. */
  readonly ownGivens: Readonly<Partial<Record<PlayerId, Grid>>>;
  /** For each computer. A visible room has none. */
  readonly plans: Readonly<Partial<Record<PlayerId, Plan>>>;
  /** Each player's latest rounds here, oldest first, for `levelling.ts`. A visible room has none. */
  readonly solves: Readonly<Partial<Record<PlayerId, readonly TimedWork[]>>>;
  /** In the lobby after a race, while what arrives late can still change its results. */
  readonly lastResults: OpenResults | null;
  /** Names that the host has given, which stand for the players' own here. */
  readonly nicknames: Readonly<Partial<Record<PlayerId, string>>>;
  readonly chat: readonly ChatLine[];
  readonly ghost: Ghost | null;
}

const NO_HISTORY: History = { undo: [], redo: [] };

export const emptyRoom = (mode: Mode): Room => ({
  mode,
  seq: 0,
  at: 0,
  round: 0,
  seed: null,
  difficulty: "easy",
  givens: null,
  hasFirstPuzzle: true,
  dealtAt: 0,
  startsAt: null,
  endsAt: null,
  stopwatch: STOPPED,
  endedAt: null,
  ranked: false,
  late: false,
  owner: null,
  host: null,
  options: {
    locked: false,
    hints: false,
    surprise: false,
    chat: true,
    limitMs: null,
    latecomers: false,
    hostDecides: false,
    matchWins: null,
    rounds: null,
    finalists: null,
    schedule: [],
    teams: null,
    gentle: false,
    autoLevel: false,
    supervised: false,
  },
  competition: { firstRound: 1, lengthMs: 0, totals: {} },
  members: [],
  hasFormerMembers: false,
  boards: {},
  histories: {},
  ownGivens: {},
  plans: {},
  solves: {},
  lastResults: null,
  nicknames: {},
  chat: [],
  ghost: null,
});

export const memberOf = (room: Room, id: PlayerId | null): Member | undefined =>
  room.members.find((member) => member.id === id);
export const playersOf = (room: Room): Member[] =>
  room.members.filter(({ role }) => role === "player");

/** A board belongs to a team. Co-op is one team, and a racer who has none is a team of one. */
export const teamBoardId = (
  room: Pick<Room, "mode">,
  { id, team }: Pick<Member, "id" | "team">,
): string => (modeOf(room).isOneTeam ? "shared" : team === undefined ? id : `team-${team}`);

/** The board that a member sees. Whoever sits a race out doesn't see their team's. */
export function boardIdOf(room: Room, id: PlayerId): string {
  const member = room.options.teams === null ? undefined : memberOf(room, id);
  return teamBoardId(room, member && member.role !== "spectator" ? member : { id });
}

export const sharesBoard = (room: Room, player: PlayerId): boolean =>
  boardIdOf(room, player) !== player;

export const boardOf = (room: Room, player: PlayerId): Board =>
  room.boards[boardIdOf(room, player)] ?? blankBoard(shapeFor(room.rules));
export const historyOf = (room: Room, player: PlayerId): History =>
  room.histories[player] ?? NO_HISTORY;
export const givensOf = (room: Room): Grid => room.givens ?? shapeFor(room.rules).emptyGrid;
export const givensFor = (room: Room, player: PlayerId): Grid =>
  room.ownGivens[player] ?? givensOf(room);
export const gridFor = (room: Room, player: PlayerId): Grid =>
  gridOf(givensFor(room, player), boardOf(room, player));
export const isDone = (member: Member): boolean => member.finish !== null || member.gaveUp;
/** The difficulty of another puzzle like this one. */
export const sameDifficulty = ({ difficulty }: Room): Difficulty => nearestDifficulty(difficulty);
export const isWin = (place: number | null, tally: number | null): boolean =>
  place === 1 && (tally ?? 1) > 0;
export const isRunning = (room: Room): boolean => room.startsAt !== null && room.endedAt === null;

/** The members who share this player's board, including the player. */
export function teamOf(room: Room, player: PlayerId): Member[] {
  const board = boardIdOf(room, player);
  return room.members.filter(({ id }) => boardIdOf(room, id) === board);
}

/** A hint for one teammate counts for the whole team. */
export const wasHelped = (room: Room, player: PlayerId): boolean =>
  teamOf(room, player).some(({ helped }) => helped);

/** The referee looks at every board that fills, so one that is full and not finished is wrong. */
export const isFullButWrong = (
  room: Room,
  player: PlayerId,
  grid = gridFor(room, player),
): boolean => !grid.includes(0) && !teamOf(room, player).some(({ finish }) => finish);

/** A puzzle has one solution, so a full grid with no repeat is it. A device can tell that without the referee. */
export function looksSolved(room: Room, player: PlayerId): boolean {
  const grid = gridFor(room, player);
  return !grid.includes(0) && conflictsOf(grid, room.rules).length === 0;
}

export function allowsHelp(room: Room): boolean {
  const { help } = modeOf(room);
  return help === "always" || (help === "if-allowed" && room.options.hints);
}

export const allowsHandicaps = ({ options }: Room): boolean =>
  options.rounds === null && options.teams === null;

export function mayGetHelp(room: Room, player: PlayerId): boolean {
  const sent = memberOf(room, player)?.sentHint;
  return allowsHelp(room) || sent === "unopened" || sent === boardOf(room, player).moves;
}

/** Whether this is the teacher of a class, who sees every board. */
export const isSupervisor = (room: Room, player: PlayerId): boolean =>
  room.options.supervised && room.owner === player && memberOf(room, player)?.role === "spectator";

/** Which of a competition's rounds this is, from 1. */
export const stageOf = (room: Room): number => room.round - room.competition.firstRound + 1;
export const isFinal = (room: Room): boolean => stageOf(room) > (room.options.rounds ?? Infinity);
