import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import type { ResultStatus } from "@/lib/protocol/http";
import { dayOf } from "@/lib/room/daily";
import type { EventOf, RoomEvent } from "@/lib/room/events";
import { isConnected } from "@/lib/room/members/presence";
import { type Mode, modeOf } from "@/lib/room/modes";
import { isComputer } from "@/lib/room/race/computers";
import {
  type FormerMember,
  givensOf,
  historyOf,
  memberOf,
  type PlayerId,
  playersOf,
  type Room,
  teamOf,
  wasHelped,
} from "@/lib/room/room";
import type { Level } from "@/lib/sudoku/difficulty";
import { toLine, type Grid } from "@/lib/sudoku/grid";
import { isVariant } from "@/lib/sudoku/rules";
import { puzzleIdOf, puzzleOf } from "../engine/referee";

/** An event's effect on other tables. It is written in the same transaction, so exactly once. */
export type Milestone =
  | { readonly type: "opened" }
  | { readonly type: "visit"; readonly player: PlayerId; readonly seq: number }
  /** A player has seen a shared room up to `seq`. Without it, they have only just come. */
  | { readonly type: "seen"; readonly player: PlayerId; readonly seq?: number }
  /** A player has come back to a game, and moved. */
  | { readonly type: "resumed"; readonly player: PlayerId }
  | ({ readonly type: "left"; readonly player: PlayerId } & Partial<FormerMember>)
  /** A player has been shown all or part of how a puzzle is solved. */
  | {
      readonly type: "shown";
      readonly player: PlayerId;
      readonly puzzle: string;
      readonly at: Instant;
    }
  /** A round is raced on a puzzle that nobody chose. */
  | {
      readonly type: "surprise";
      readonly round: number;
      readonly seed: string | null;
      readonly givens: string;
    }
  | { readonly type: "surprise-over"; readonly round: number }
  /** A player takes part in a round. This may be said more than once. */
  | {
      readonly type: "begun";
      readonly player: PlayerId;
      readonly round: number;
      readonly mode: Mode;
      readonly difficulty: Level;
      readonly seed: string | null;
    }
  /** Without a player, for everyone who had begun. */
  | {
      readonly type: "over";
      readonly player?: PlayerId;
      readonly round: number;
      readonly solve?: Solve;
    }
  | {
      readonly type: "result";
      readonly player: PlayerId;
      readonly date: Day;
      readonly difficulty: Level;
      readonly timeMs: number;
      readonly status: ResultStatus;
      readonly helped: boolean;
    };

interface Solve {
  readonly puzzle: string;
  readonly timeMs: number;
  readonly helped: boolean;
  readonly flagged: boolean;
  readonly repeat: boolean;
  readonly share: number;
  readonly team: number | undefined;
  readonly roundOpen: boolean;
}

/** Marks the puzzle as shown to the connected teammates who pass a test. */
function shownToTeam(
  room: Room,
  { member, at }: EventOf<"helped" | "solved">,
  test: (id: PlayerId) => boolean,
): Milestone[] {
  const puzzle = puzzleIdOf(puzzleOf(room));
  return teamOf(room, member)
    .filter((each) => each.role !== "removed" && isConnected(each) && test(each.id))
    .map(({ id }) => ({ type: "shown", player: id, puzzle, at }));
}

const seenUpTo = (room: Room, member: PlayerId, seq?: number): Milestone[] =>
  modeOf(room).isHosted ? [{ type: "seen", player: member, seq }] : [];

/** Whether a tab that was on the screen has closed, or gone into the background. Mere onlookers don't count. */
function stopsLooking(room: Room, event: RoomEvent & { member: PlayerId; tab: string }): boolean {
  const { watching = true, tabs = [] } = memberOf(room, event.member) ?? {};
  const wasShown = tabs.some(({ id, away }) => id === event.tab && !away);
  return !watching && wasShown && (!("away" in event) || event.away);
}

const isFirstSinceConnecting = (room: Room, player: PlayerId): boolean =>
  (historyOf(room, player).undo.at(-1)?.at ?? 0) < (memberOf(room, player)?.connectedAt ?? 0);

function statusOf(room: Room, isFlagged: boolean): ResultStatus {
  if (room.late) return "late";
  if (isFlagged) return "flagged";
  return room.ranked ? "ranked" : "helped";
}

function solved(room: Room, event: EventOf<"solved">): Milestone[] {
  const { round, difficulty } = room;
  const { member: player, timeMs, flagged, repeat = false } = event;
  const helped = wasHelped(room, player);
  const team = teamOf(room, player).filter(({ role }) => role === "player");
  const member = memberOf(room, player);
  const solve = {
    puzzle: puzzleIdOf(puzzleOf(room)),
    timeMs,
    helped,
    flagged,
    repeat,
    share: member?.share ?? 1,
    team: team.length > 1 ? member?.team : undefined,
    roundOpen: modeOf(room).hasPlaces && room.endedAt === null,
  };
  if (modeOf(room).isOneTeam) return [{ type: "over", round, solve }];
  const over = team.map(({ id }): Milestone => ({ type: "over", player: id, round, solve }));
  const date = dayOf(room);
  if (date === null) return over;
  return [
    ...over,
    { type: "result", player, date, difficulty, timeMs, status: statusOf(room, flagged), helped },
  ];
}

/** `room` is as it was before the event. Nothing that a computer does counts outside its room. */
export function milestonesOf(room: Room, event: RoomEvent): Milestone[] {
  if ("member" in event && isComputer(event.member)) return [];
  const { round, mode, difficulty, seed } = room;
  const begun = (player: PlayerId): Milestone => ({
    type: "begun",
    player,
    round,
    mode,
    difficulty,
    seed,
  });
  const isRacedSurprise = room.isSurprise && modeOf(room).hasPlaces;
  if (event.seq === 1) return [{ type: "opened" }];
  switch (event.type) {
    case "start":
      if (isRacedSurprise)
        return [{ type: "surprise", round, seed, givens: toLine(secretOf(room)) }];
      // A daily's one attempt is spent by starting it.
      return dayOf(room) === null ? [] : playersOf(room).map(({ id }) => begun(id));
    case "move": {
      if (event.member in room.histories)
        return isFirstSinceConnecting(room, event.member)
          ? [{ type: "resumed", player: event.member }]
          : [];
      const over: Milestone = { type: "over", player: event.member, round };
      return room.endedAt === null ? [begun(event.member)] : [begun(event.member), over];
    }
    case "joined":
      return [
        { type: "visit", player: event.member, seq: event.seq },
        ...(event.watching ? [] : seenUpTo(room, event.member)),
      ];
    case "visibility":
    case "disconnected":
      return stopsLooking(room, event) ? seenUpTo(room, event.member, event.seq) : [];
    case "left":
      return [{ type: "left", player: event.member, score: event.score, removed: event.removed }];
    case "gave-up":
      return [begun(event.member), { type: "over", player: event.member, round }];
    case "ended":
      return isRacedSurprise
        ? [
            { type: "over", round },
            { type: "surprise-over", round },
          ]
        : [{ type: "over", round }];
    case "solved":
      return [...solved(room, event), ...shownToTeam(room, event, (id) => !(id in room.histories))];
    case "helped":
      return shownToTeam(room, event, () => true);
    default:
      return [];
  }
}

/** What the solver must not be asked about. A variant's givens say too little, and a killer may have none. */
const secretOf = (room: Room): Grid =>
  isVariant(room.rules) ? puzzleOf(room).solution : givensOf(room);
