import type { Instant, Span } from "../basics/time";
import type { Cell, Grid } from "../sudoku/grid";
import type { Profile } from "./avatars";
import type { Change, Seat } from "./board/board";
import type { HelpCommand, MoveCommand } from "./commands";
import type {
  Competition,
  Deal,
  FormerMember,
  Ghost,
  Options,
  Plan,
  PlayerId,
  Role,
  TimedWork,
} from "./room";

/**
 * What can happen in a room. Logs are kept for ever, so a type or a field may be added, and none may
 * change its meaning. A field that is optional is missing from older logs.
 */
export type EventBody = RoundEvent | PlayEvent | MemberEvent | PresenceEvent;

/** Null takes somebody out of their team. */
export type TeamsByPlayer = Readonly<Record<PlayerId, number | null>>;

type RoundEvent =
  | ({ readonly type: "round"; readonly round: number; readonly ghost?: Ghost } & Deal)
  | {
      readonly type: "start";
      readonly startsAt: Instant;
      readonly ranked: boolean;
      readonly endsAt?: Instant;
      readonly headStarts?: Readonly<Partial<Record<PlayerId, number>>>;
      readonly teams?: TeamsByPlayer;
      readonly final?: true;
      /** Its low places stay hidden, whatever the room's options become. */
      readonly gentle?: true;
    }
  | {
      readonly type: "ended";
      /** When the time limit ran out, if that is what ended it. */
      readonly since?: Instant;
      /** For each who is to be placed without having finished. */
      readonly tallies?: Readonly<Partial<Record<PlayerId, number>>>;
    }
  | { readonly type: "paused" | "resumed" }
  /** Wins are counted afresh, and with `scores` so are points. */
  | { readonly type: "match"; readonly scores?: true }
  | ({ readonly type: "competition" } & Competition)
  | { readonly type: "teams"; readonly teams: TeamsByPlayer }
  /** What the last round has shown of its players. */
  | {
      readonly type: "assessed";
      readonly solves?: Readonly<Record<PlayerId, TimedWork>>;
      readonly speeds?: Readonly<Partial<Record<PlayerId, number>>>;
    }
  | { readonly type: "line-deleted"; readonly line: number }
  /** Spans in which a player had the board on screen, and when the current span began. */
  | {
      readonly type: "clock";
      readonly counted: readonly Span[];
      readonly runningSince: Instant | null;
    }
  /** Only in older logs: nobody was there for this long, up to now. */
  | { readonly type: "absent"; readonly ms: number }
  /** A daily's leaderboard has closed with this attempt unfinished. */
  | { readonly type: "day-closed" }
  | { readonly type: "options"; readonly options: Partial<Options> }
  /** A command changed nothing. Among several nodes it still takes a seq, so that only one answers it. */
  | { readonly type: "answered" };

type PlayEvent = { readonly member: PlayerId } & (
  | {
      readonly type: "move";
      readonly kind: MoveCommand["type"] | "rewind";
      readonly changes: readonly Change[];
      readonly gesture?: string;
      /** The board was at its limit, and its moves are counted afresh. */
      readonly renews?: true;
    }
  | { readonly type: "helped"; readonly kind: HelpCommand["type"] | "walkthrough" }
  | {
      readonly type: "solved";
      readonly timeMs: number;
      readonly flagged: boolean;
      /** The player had finished this puzzle before. */
      readonly repeat?: true;
      /** A `placed` event follows. In older logs, a finish took the next place by itself. */
      readonly awaitsPlace?: true;
      /** It arrived after the next round had started, and changes no place. */
      readonly unplaced?: true;
    }
  /** It replaces any place and points that the member had in this round. */
  | { readonly type: "placed"; readonly place: number; readonly points: number }
  /** A move that was made offline in an earlier round has arrived. */
  | {
      readonly type: "late";
      readonly round: number;
      /** What it does in that round. They never leave the server. */
      readonly events?: readonly RoomEvent[];
      /** What that does to scores and wins. It is missing once that round's results are closed. */
      readonly gains?: Readonly<Partial<Record<PlayerId, readonly [score: number, wins: number]>>>;
      /** Only if that changes how a match stands: who has won it, or null if it goes on after all. */
      readonly champion?: PlayerId | null;
      readonly finish?: { readonly timeMs: number; readonly place: number | null };
    }
  /** Moves that were made before the round's end have arrived after it. */
  | { readonly type: "recounted"; readonly tally: number }
  | { readonly type: "gave-up" | "hint-sent" }
);

type MemberEvent = { readonly member: PlayerId } & (
  | {
      readonly type: "joined";
      readonly seat: Seat;
      readonly role: Role;
      readonly watching: boolean;
      /** What a former member brings back. */
      readonly score?: number;
      /** Only a computer's. */
      readonly pace?: number;
    }
  /** How a computer will solve this round's puzzle. The `plan` never leaves the server. */
  | { readonly type: "planned"; readonly plan?: Plan }
  | { readonly type: "renamed"; readonly nickname?: string }
  | { readonly type: "forgotten" }
  | { readonly type: "handicap"; readonly share: number; readonly bias?: number }
  /** `givens` is all of theirs. Like the puzzle, it never leaves the server in an event. */
  | {
      readonly type: "extra-givens";
      readonly share: number;
      readonly count: number;
      readonly givens?: Grid;
    }
  | { readonly type: "role"; readonly role: Role; readonly watching: boolean }
  /** Where `owns` is missing, a room's first host is its owner. */
  | { readonly type: "host"; readonly owns?: boolean }
  | ({ readonly type: "left" } & Partial<FormerMember>)
  | { readonly type: "head-start"; readonly ms: number }
  | { readonly type: "chat"; readonly text: string; readonly to?: readonly PlayerId[] }
);

type PresenceEvent =
  | {
      readonly type: "connected" | "visibility";
      readonly member: PlayerId;
      readonly tab: string;
      readonly away: boolean;
      /** When it happened, if the message was delayed. */
      readonly since?: Instant;
    }
  | {
      readonly type: "disconnected";
      readonly member: PlayerId;
      readonly tab: string;
      readonly leftAt: Instant;
      readonly heardAt: Instant;
    }
  /** All that these members did up to this time has reached the server. */
  | { readonly type: "heard"; readonly members: readonly PlayerId[]; readonly until: Instant };

/** An event's place in the log, and the command that caused it, if one did. */
export interface Stamp {
  readonly seq: number;
  readonly at: Instant;
  readonly player?: PlayerId;
  readonly client?: string;
  readonly n?: number;
  /** When it was done, as timed by an offline device or by a computer's plan. */
  readonly madeAt?: Instant;
}

export type RoomEvent = EventBody & Stamp;
export type EventOf<Type extends RoomEvent["type"]> = RoomEvent & { readonly type: Type };

export const timeOf = ({ madeAt, at }: Stamp): Instant => madeAt ?? at;

/** A rival's move, as the others see it. */
interface Progress extends Stamp {
  readonly type: "progress";
  readonly member: PlayerId;
  readonly filled: readonly Cell[];
  readonly emptied: readonly Cell[];
}

/** An event as a member gets it. `joined` and `renamed` are given the player's profile on their way out. */
export type VisibleEvent = (RoomEvent & Partial<Profile>) | Progress;
