import { z } from "zod";
import type { Instant } from "../basics/time";
import { MARK_LAYERS } from "../room/board";
import type { NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import { LIMITS } from "../room/limits";
import type { PlayerId } from "../room/room";
import type { View, VisibleRoom } from "../room/visible-room";
import type { Hint } from "../sudoku/explanation";
import type { Cell } from "../sudoku/grid";
import type { WireError } from "./errors";
import { cell, chatLine, date, difficulty, digit, id, roomKey } from "./fields";

/* All that crosses the socket. */

export const handshakeSchema = z.object({
  query: z.object({ room: roomKey, watch: z.stringbool().default(false) }),
  auth: z.object({
    token: z.string().max(200).optional(),
    /** The page stayed open while it was cut off, so that time was not an absence. */
    stayed: z.boolean().default(false),
  }),
});

const counter = z.int().min(0).max(Number.MAX_SAFE_INTEGER);
const numbered = z.object({
  client: z.string().regex(/^[ -~]{1,64}$/, "A client id is 1 to 64 ASCII characters."),
  n: counter,
  after: counter.optional(),
  round: counter.optional(),
});
const entry = z.int().min(0).max(9);
const cells = z.array(cell).min(1).max(81);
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
  numbered.extend({ type: z.enum(["undo", "redo", "restart"]) }),
  numbered.extend({ type: z.enum(["hint", "check", "rewind"]), unrank: flag }),
  numbered.extend({ type: z.enum(["start", "pause", "resume", "give-up", "end"]) }),
  numbered.extend({ type: z.literal("rematch"), difficulty: difficulty.optional() }),
  numbered.extend({ type: z.literal("chat"), text: chatLine }),
  numbered.extend({ type: z.literal("watch"), on: z.boolean() }),
  numbered.extend({ type: z.literal("options"), locked: flag, hints: flag, surprise: flag }),
  numbered.extend({
    type: z.literal("head-start"),
    member: id,
    ms: z.int().min(0).max(LIMITS.headStartMs),
  }),
  numbered.extend({ type: z.literal("remove"), member: id }),
]) satisfies z.ZodType<NumberedCommand>;

export const whereaboutsSchema = z.object({ away: z.boolean(), cell: cell.nullable() });
export type Whereabouts = z.infer<typeof whereaboutsSchema>;

export const pointSchema = z.object({ cell });

export const leaderboardQuerySchema = z.object({ difficulty, date });

export interface Accepted {
  readonly ok: true;
  readonly seq: number;
  readonly conflicts: readonly Cell[];
  /** The board is full, and is not the solution. */
  readonly wrong?: true;
  /** The answer to `check`. */
  readonly mistakes?: readonly Cell[];
  /** The answer to `hint`. */
  readonly hint?: Hint;
}
export type Ack = Accepted | { readonly ok: false; readonly error: WireError };

export interface Snapshot {
  readonly seq: number;
  readonly now: Instant;
  readonly view: View;
  /** What Seedoku's own replica runs on. Its shape is not part of the contract. */
  readonly replica: {
    readonly visible: VisibleRoom;
    readonly numbers: readonly (readonly [client: string, n: number])[];
  };
}

export interface Attendee extends Whereabouts {
  readonly player: PlayerId;
}

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void;
  events(events: readonly VisibleEvent[]): void;
  /** Everyone who is connected. */
  presence(attendees: readonly Attendee[]): void;
  /** One of them has moved, or has gone away or come back. */
  whereabouts(attendee: Attendee): void;
  point(point: { player: PlayerId; cell: Cell }): void;
  /** Why the server is about to hang up for good. */
  closed(error: WireError): void;
}

export interface ClientMessages {
  command(command: NumberedCommand, answer: (ack: Ack) => void): void;
  sync(): void;
  whereabouts(whereabouts: Whereabouts): void;
  point(point: { cell: Cell }): void;
  time(answer: (now: Instant) => void): void;
}
