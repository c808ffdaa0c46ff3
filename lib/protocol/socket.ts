import { z } from "zod";
import type { Instant } from "../basics/time";
import { largestIn, LAYERS, MARK_LAYERS } from "../room/board";
import type { NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import { LIMITS } from "../room/limits";
import { type Reaction, REACTIONS } from "../room/reactions";
import type { PlayerId } from "../room/room";
import type { View } from "../room/view";
import type { VisibleRoom } from "../room/visible-room";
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
import type { OldVisibleRoom } from "./release-1";

/* What crosses the socket: schemas for all that the server reads, and types for what it sends. */

const counter = z.int().min(0).max(Number.MAX_SAFE_INTEGER);
const instant = z.number().transform(Math.round);
const client = z.string().regex(/^[ -~]{1,64}$/, "A client id is 1 to 64 ASCII characters.");

export const handshakeSchema = z.object({
  query: z.object({ room: roomKey, watch: z.stringbool().default(false) }),
  auth: z.object({
    token: z.string().max(200).optional(),
    /** From the first release's pages: they stayed open while cut off, so that was no absence. */
    stayed: z.boolean().optional(),
    /** From later pages, along with a `Greeting`. */
    version: counter.optional(),
  }),
});

/** What a page of this version adds to its handshake. Like the replica, it is not in the contract. */
export const greetingSchema = z.object({
  client,
  away: z.boolean(),
  /** Pages that this device has closed lately. */
  closed: z.array(client).max(LIMITS.tabs).readonly(),
  /** When the device has shown this round's board. */
  shown: z.object({
    round: counter,
    spans: z
      .array(z.tuple([instant, instant]).readonly())
      .max(LIMITS.spansShown)
      .readonly(),
  }),
});
export type Greeting = z.infer<typeof greetingSchema>;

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
  }),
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
  numbered.extend({ type: z.enum(["remove", "hand-over", "replace-name"]), member: id }),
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

/** From Seedoku's own pages, which are sent what they show in place of `changed`. Not in the contract. */
export const followingSchema = z.object({
  shows: z.union([z.object({ club: id }), z.object(paging)]).optional(),
});
export type Following = NonNullable<z.input<typeof followingSchema>["shows"]>;

/** The same answers that the API would give that page. */
export interface Pushed {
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
  /** The answer to `check`. */
  readonly mistakes?: readonly Cell[];
  /** For `check` and `hint`: the cells whose marks rule out the true digit. */
  readonly wrongMarks?: readonly Cell[];
  /** The answer to `hint`. */
  readonly hint?: Hint;
}
export type Ack = Accepted | { readonly ok: false; readonly error: WireError };

export interface Snapshot {
  readonly seq: number;
  readonly now: Instant;
  readonly view: View;
  /** What Seedoku's own pages run on. Its shape is not part of the contract. */
  readonly replica: {
    readonly visible: VisibleRoom;
    /** Who is signed in. After a merge, the room may know them by an alias. */
    readonly player?: PlayerId;
    readonly numbers: readonly (readonly [client: string, n: number])[];
  };
}

/** For a client that names no version. */
export interface OldSnapshot extends Omit<Snapshot, "replica"> {
  readonly replica: Pick<Snapshot["replica"], "numbers"> & { readonly sight: OldVisibleRoom };
}

export interface Attendee extends Omit<Whereabouts, "madeAt"> {
  readonly player: PlayerId;
}

export interface ServerMessages<AnySnapshot = Snapshot> {
  snapshot(snapshot: AnySnapshot): void;
  events(events: readonly VisibleEvent[]): void;
  /** Everyone who is connected. */
  presence(attendees: readonly Attendee[]): void;
  /** One of them has moved, or has gone away or come back. */
  whereabouts(attendee: Attendee): void;
  /** For a page: all who have moved since it was last told. */
  cursors(attendees: readonly Attendee[]): void;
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
  /** From a page: all that it did up to this time has been answered. */
  "caught-up"(message: { at: Instant }): void;
}
