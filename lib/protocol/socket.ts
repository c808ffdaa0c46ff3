import { z } from "zod";
import type { Instant } from "../basics/time";
import { largestIn, LAYERS, MARK_LAYERS } from "../room/board/board";
import type { NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import { LIMITS } from "../room/limits";
import { type Reaction, REACTIONS } from "../room/reactions";
import type { PlayerId } from "../room/room";
import type { View } from "../room/view/view";
import type { VisibleRoom } from "../room/view/visible-room";
import type { Hint } from "../sudoku/explanation";
import type { Cell } from "../sudoku/grid";
import type { WireError } from "./errors";
import {
  cell,
  chatLine,
  dailyDifficulty,
  date,
  difficulty,
  digit,
  id,
  paging,
  roomKey,
  seed,
} from "./fields";
import type { Club, Histogram, Leaderboard } from "./http";

/* What crosses the socket: schemas for all that the server reads, and types for what it sends. */

const counter = z.int().min(0).max(Number.MAX_SAFE_INTEGER);
const instant = z.number().transform(Math.round);
const client = z.string().regex(/^[ -~]{1,64}$/, "A client id is 1 to 64 ASCII characters.");

const shownSchema = z.object({
  round: counter,
  spans: z
    .array(z.tuple([instant, instant]).readonly())
    .max(LIMITS.spansShown)
    .readonly(),
});
export type Shown = z.infer<typeof shownSchema>;

/** What any client may ask for on connecting. `docs/api.md` explains each. */
export const connectOptionsSchema = z.object({
  /** Asks for the replica of this `PAGE_VERSION` in snapshots. */
  version: counter.optional(),
  client: client.optional(),
  closed: z.array(client).max(LIMITS.tabs).readonly().optional(),
  away: z.boolean().optional(),
  shown: shownSchema.optional(),
  reportsCaughtUp: z.boolean().optional(),
  batch: z.boolean().optional(),
});
export type ConnectOptions = z.infer<typeof connectOptionsSchema>;

const token = z.string().max(200).optional();

export const handshakeSchema = z.object({
  query: z.object({ room: roomKey, watch: z.stringbool().default(false) }),
  auth: connectOptionsSchema.extend({ token }),
});

export const caughtUpSchema = z.object({ at: instant });

const numbered = z.object({
  client,
  n: counter,
  after: counter.optional(),
  round: counter.optional(),
  madeAt: instant.optional(),
});
const entry = z.int().min(0).max(9);
const cells = z.array(cell).min(1).max(81);
const value = z
  .tuple([z.enum(LAYERS), cell, z.int().min(0)])
  .refine(([layer, , to]) => to <= largestIn(layer), "That value is too large for its layer.");
const flag = z.boolean().optional();

export const commandSchema = z.discriminatedUnion("type", [
  numbered.extend({
    type: z.literal("set"),
    cell,
    digit: entry,
    tidy: flag,
    over: entry.optional(),
  }),
  numbered.extend({
    type: z.literal("mark"),
    cells,
    layer: z.enum(MARK_LAYERS),
    digit,
    on: z.boolean(),
  }),
  numbered.extend({ type: z.literal("erase"), cells, over: z.array(entry).max(81).optional() }),
  numbered.extend({
    type: z.literal("write"),
    values: z
      .array(value)
      .min(1)
      .max(81 * LAYERS.length),
  }),
  numbered.extend({
    type: z.enum(["undo", "redo"]),
    gesture: z
      .string()
      .regex(/^[ -~]{1,81}$/)
      .optional(),
  }),
  numbered.extend({ type: z.literal("restart") }),
  numbered.extend({
    type: z.enum(["hint", "check", "rewind"]),
    unrank: flag,
    autoCandidates: flag,
  }),
  numbered.extend({ type: z.enum(["start", "pause", "resume", "give-up", "end", "level"]) }),
  numbered.extend({ type: z.literal("rematch"), difficulty: difficulty.optional() }),
  numbered.extend({ type: z.literal("deal"), difficulty, seed: seed.optional() }),
  numbered.extend({ type: z.literal("chat"), text: chatLine }),
  numbered.extend({ type: z.literal("watch"), on: z.boolean() }),
  numbered.extend({
    type: z.literal("options"),
    locked: flag,
    hints: flag,
    surprise: flag,
    chat: flag,
    latecomers: flag,
    hostDecides: flag,
    limitMs: z.int().min(LIMITS.shortestRoundMs).max(LIMITS.longestRoundMs).nullish(),
    matchWins: z.int().min(1).max(LIMITS.matchWins).nullish(),
    rounds: z.int().min(1).max(LIMITS.rounds).nullish(),
    finalists: z.int().min(2).max(LIMITS.finalists).nullish(),
    schedule: z
      .array(difficulty)
      .max(LIMITS.rounds + 1)
      .optional(),
    teams: z.int().min(2).max(LIMITS.teams).nullish(),
    gentle: flag,
    autoLevel: flag,
    supervised: flag,
  }),
  numbered.extend({ type: z.literal("team"), member: id, team: z.int().min(1).max(LIMITS.teams) }),
  numbered.extend({ type: z.literal("handicap"), member: id, share: z.number().gt(0).max(1) }),
  numbered.extend({
    type: z.literal("add-computer"),
    pace: z.number().min(LIMITS.quickestPace).max(LIMITS.slowestPace).optional(),
  }),
  numbered.extend({ type: z.literal("delete-line"), line: counter }),
  numbered.extend({
    type: z.literal("head-start"),
    member: id,
    ms: z.int().min(0).max(LIMITS.headStartMs),
  }),
  numbered.extend({
    type: z.enum(["remove", "hand-over", "replace-name", "send-hint"]),
    member: id,
  }),
]) satisfies z.ZodType<NumberedCommand>;

export const whereaboutsSchema = z.object({
  away: z.boolean(),
  cell: cell.nullable(),
  madeAt: instant.optional(),
});
export type Whereabouts = z.infer<typeof whereaboutsSchema>;

export const pointSchema = z.object({ cell });
export const reactionSchema = z.object({ reaction: z.enum(Object.keys(REACTIONS) as Reaction[]) });

export const leaderboardQuerySchema = z.object({ difficulty: dailyDifficulty, date });

/** With `shows`, each `changed` carries that club, or that page of the leaderboard. */
export const subscriptionSchema = z.object({
  token,
  shows: z.union([z.object({ club: id }), z.object(paging)]).optional(),
});
export type LeaderboardSubscription = NonNullable<z.input<typeof subscriptionSchema>["shows"]>;

/** The same answers that the API would give that page. */
export interface LeaderboardUpdate {
  readonly leaderboard?: Leaderboard;
  readonly histogram?: Histogram;
  readonly club?: Club;
}

export interface Accepted {
  readonly ok: true;
  readonly seq: number;
  readonly conflicts: readonly Cell[];
  /** The board is full, and is not the solution. */
  readonly wrong?: true;
  readonly mistakes?: readonly Cell[];
  /** For `check` and `hint`: the cells whose marks rule out the true digit. */
  readonly wrongMarks?: readonly Cell[];
  readonly hint?: Hint;
}
export type Ack = Accepted | { readonly ok: false; readonly error: WireError };

export interface Snapshot {
  readonly seq: number;
  readonly now: Instant;
  readonly view: View;
  /** Only for a client that gave a `version`, since its shape changes with that. */
  readonly replica?: {
    readonly visible: VisibleRoom;
    /** Who is signed in. After a merge, the room may know them by an alias. */
    readonly player?: PlayerId;
    readonly numbers: readonly (readonly [client: string, n: number])[];
  };
}

export interface Attendee extends Omit<Whereabouts, "madeAt"> {
  readonly player: PlayerId;
}

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void;
  events(events: readonly VisibleEvent[]): void;
  presence(attendees: readonly Attendee[]): void;
  /** Somebody has moved, gone away or come back. With `batch`, it is a list of all who have. */
  whereabouts(moved: Attendee | readonly Attendee[]): void;
  point(point: { player: PlayerId; cell: Cell }): void;
  react(reaction: { player: PlayerId; reaction: Reaction }): void;
  /** Why the server is about to hang up for good. */
  closed(error: WireError): void;
}

export interface ClientMessages {
  command(command: NumberedCommand, answer: (ack: Ack) => void): void;
  sync(): void;
  whereabouts(whereabouts: Whereabouts): void;
  point(point: { cell: Cell }): void;
  react(reaction: { reaction: Reaction }): void;
  time(answer: (now: Instant) => void): void;
  /** With `reportsCaughtUp`: everything done up to this time has been answered. */
  "caught-up"(message: { at: Instant }): void;
}
