import type { Instant } from "@/lib/basics/time";
import type { Command, MoveCommand } from "@/lib/room/commands";
import { decide, decidePlayerMove } from "@/lib/room/decide";
import type { DealRequest, Refusal } from "@/lib/room/decision";
import type { EventBody } from "@/lib/room/events";
import { needsPaces } from "@/lib/room/members/host-commands";
import { recount } from "@/lib/room/race/endings";
import { isSolved, mistakesOn } from "../../engine/referee";
import type { UsedNumber } from "../../log/room-log";
import { planEvents } from "../computer-play";
import type { RoomDependencies } from "../dependencies";
import type { Cause, Draft } from "../draft";
import type { Upkeep } from "../upkeep";
import { finishEvents } from "./finish";
import { autoLevelEvents, handicapEvents, measurePuzzles } from "./handicaps";

interface CommandTurn {
  readonly deps: RoomDependencies;
  readonly draft: Draft;
  readonly used: UsedNumber;
  /** When the command counts as made, given the room's time. */
  readonly madeAt: (now: Instant) => Instant;
}

/** Why a command was refused, or whether it recorded any event. */
type Outcome = Refusal | "recorded" | "no-change";

const causeOf = (used: UsedNumber, madeAt: Instant, now: Instant): Cause =>
  madeAt < now ? { ...used, madeAt } : used;

/** Records what a changed board leads to: a finish or a new tally. False if it leads to nothing. */
async function checkBoard(
  turn: CommandTurn,
  upkeep: Upkeep,
  madeAt: Instant,
  cause: Cause,
): Promise<boolean> {
  const { deps, draft, used } = turn;
  if (isSolved(draft.room, used.player)) {
    upkeep.recordFacts(draft);
    draft.record(await finishEvents(deps, draft.room, used.player, madeAt), cause);
    return true;
  }
  const recounted = recount(draft.room, used.player, (board) => mistakesOn(draft.room, board));
  draft.record(recounted, used);
  return recounted.length > 0;
}

/** The short path. Moves are many and depend on nobody's presence, so most need no upkeep. */
export async function runMove(
  turn: CommandTurn,
  upkeep: Upkeep,
  command: Command & MoveCommand,
): Promise<Outcome> {
  const { draft, used } = turn;
  const now = draft.now();
  const madeAt = turn.madeAt(now);
  const decision = decidePlayerMove(draft.room, used.player, command, madeAt);
  if (!decision.ok) return decision.refusal;
  const cause = causeOf(used, madeAt, now);
  draft.record(decision.events, cause);
  if (await checkBoard(turn, upkeep, madeAt, cause)) upkeep.run(draft, used);
  return "recorded";
}

async function withPuzzle(
  { dealer }: RoomDependencies,
  step: EventBody | DealRequest,
): Promise<EventBody> {
  if (step.type !== "deal") return step;
  return { type: "round", round: step.round, ...(await dealer.next(step.difficulty, step.seed)) };
}

const delayed = (start: EventBody & { type: "start" }, ms: number): EventBody => ({
  ...start,
  startsAt: start.startsAt + ms,
  endsAt: start.endsAt && start.endsAt + ms,
});

export async function runCommand(
  turn: CommandTurn,
  upkeep: Upkeep,
  command: Command,
): Promise<Outcome> {
  const { deps, draft, used } = turn;
  const { player } = used;
  const { room } = draft;
  const paces =
    needsPaces(command) && player === room.host
      ? await deps.pacesOf(room.members.map(({ id }) => id))
      : undefined;
  const works = await measurePuzzles(deps, room, command);
  const now = draft.now();
  const madeAt = turn.madeAt(now);
  const decision = decide(room, command, {
    player,
    now,
    madeAt,
    isRanked: () => deps.daily.isRanked(room),
    mistakesOn: (board) => mistakesOn(room, board),
    randomName: deps.randomName,
    paces,
    works,
  });
  if (!decision.ok) return decision.refusal;

  const cause = causeOf(used, madeAt, now);
  const events = await Promise.all(decision.events.map((step) => withPuzzle(deps, step)));
  const start = events.find((event) => event.type === "start");
  draft.record(
    events.filter((event) => event !== start),
    cause,
  );
  if (events.some(({ type }) => type === "round"))
    draft.record(await autoLevelEvents(deps, draft.room), used);
  draft.record(await handicapEvents(deps, draft.room), used);
  draft.record(await planEvents(deps, draft.room), used);
  // The start comes last, so that the solver's work doesn't use up the countdown.
  if (start) draft.record([delayed(start, draft.now() - now)], cause);
  if (command.type === "rewind") await checkBoard(turn, upkeep, madeAt, cause);
  upkeep.run(draft, used);
  return events.length > 0 ? "recorded" : "no-change";
}
