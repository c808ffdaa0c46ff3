import { Problem } from "../../lib/protocol/errors";
import type { Review } from "../../lib/protocol/http";
import { REFUSALS } from "../../lib/room/decision";
import { FORGOTTEN_NAME, type RoomEvent } from "../../lib/room/events";
import type { RoomKey } from "../../lib/room/key";
import {
  ghostOf,
  gridAt,
  longestStalls,
  type ReviewedStall,
  type Stroke,
  strokesOf,
} from "../../lib/room/replay";
import { type Deal, memberOf, ownerOf, type PlayerId, type Room } from "../../lib/room/room";
import { EMPTY_GRID, type Grid, toLine } from "../../lib/sudoku/grid";
import type { Recording } from "./dealer";
import { roomIdOf } from "./log";
import { restored } from "./queue";
import { puzzleOf } from "./referee";
import type { Services } from "./services";

const STALLS_SHOWN = 3;

/** A round, as its log tells it. */
interface Played {
  readonly room: Room;
  readonly round: number;
  readonly deal: Deal & { givens: Grid };
  readonly hasEnded: boolean;
  readonly strokes: readonly Stroke[];
  /** Those who took part, each with when they began, on the strokes' clock. */
  readonly players: readonly {
    id: PlayerId;
    startMs: number;
    headStartMs: number;
    timeMs: number | null;
  }[];
}

function last<Type extends RoomEvent["type"]>(
  events: readonly RoomEvent[],
  type: Type,
): (RoomEvent & { type: Type }) | undefined {
  return events.findLast((event): event is RoomEvent & { type: Type } => event.type === type);
}

async function played(
  { log }: Pick<Services, "log">,
  key: RoomKey,
  asked: number | undefined,
  viewer: PlayerId,
): Promise<Played> {
  const id = roomIdOf(key, viewer);
  const room = restored(key, await log.load(id));
  const role = memberOf(room, viewer)?.role ?? "removed";
  if (role === "removed")
    throw new Problem("forbidden", "Only those who were in a room can look back on its rounds.");
  const round = asked ?? room.round;
  const events = await log.round(id, round);
  const [dealt, start] = [last(events, "round"), last(events, "start")];
  if (!dealt) throw new Problem("not-found", `This room has no round ${round}.`);
  if (!start) throw new Problem("not-finished", REFUSALS["not-finished"]);

  const { headStarts = {} } = start;
  const lead = Math.max(0, ...Object.values(headStarts).map(Number));
  const strokes = strokesOf(events, start.startsAt - lead);
  const finishes = events.filter((event) => event.type === "solved");
  const players = [
    ...new Set([...Object.keys(headStarts), ...strokes.map(({ member }) => member)]),
  ].map((player) => ({
    id: player,
    startMs: lead - (headStarts[player] ?? 0),
    headStartMs: headStarts[player] ?? 0,
    timeMs:
      finishes.find(({ member }) => ownerOf(room, member) === ownerOf(room, player))?.timeMs ??
      null,
  }));
  const deal = {
    seed: dealt.seed,
    difficulty: dealt.difficulty,
    givens: dealt.givens ?? EMPTY_GRID,
  };
  return { room, round, deal, hasEnded: last(events, "ended") !== undefined, strokes, players };
}

/** Everyone's digits, so only for a round that is over. */
export async function review(
  services: Pick<Services, "log" | "hint">,
  key: RoomKey,
  asked: number | undefined,
  viewer: PlayerId,
): Promise<Review> {
  const { room, round, deal, hasEnded, strokes, players } = await played(
    services,
    key,
    asked,
    viewer,
  );
  if (!hasEnded) throw new Problem("not-finished", REFUSALS["not-finished"]);
  const boards: Review["boards"][number][] = [];
  for (const [owner, { startMs }] of new Map(
    players.map((player) => [ownerOf(room, player.id), player]),
  )) {
    const own = strokes.filter(({ member }) => ownerOf(room, member) === owner);
    const stalls: ReviewedStall[] = [];
    for (const stall of longestStalls(own, startMs, own.at(-1)?.ms ?? startMs, STALLS_SHOWN)) {
      const { mistakes, steps } = await services.hint(
        puzzleOf(deal.givens),
        gridAt(deal.givens, own, stall.fromMs),
      );
      stalls.push({ ...stall, mistakes, step: steps.at(0) ?? null });
    }
    boards.push({ owner, strokes: own, stalls });
  }
  return {
    round,
    seed: deal.seed,
    difficulty: deal.difficulty,
    givens: toLine(deal.givens),
    durationMs: strokes.at(-1)?.ms ?? 0,
    players: players.map(({ id, timeMs, headStartMs }) => {
      const { name = FORGOTTEN_NAME, seat = 0 } = memberOf(room, id) ?? {};
      return { id, name, seat, timeMs, headStartMs };
    }),
    boards,
  };
}

/** A player's own finished solve, without its digits, for others to race. */
export async function recordingOf(
  services: Pick<Services, "log">,
  key: RoomKey,
  asked: number | undefined,
  player: PlayerId,
): Promise<{ source: string; recording: Recording }> {
  if (key.mode === "coop" || key.mode === "daily")
    throw new Problem("wrong-mode", "A challenge is made from a solo game or a race.");
  const { round, deal, strokes, players } = await played(services, key, asked, player);
  const { startMs = 0, timeMs = null } = players.find(({ id }) => id === player) ?? {};
  if (timeMs === null) throw new Problem("not-finished", "Finish the puzzle first.");
  const ghost = ghostOf(
    strokes.filter(({ member }) => member === player),
    startMs,
    timeMs,
  );
  return { source: `${roomIdOf(key, player)}/${round}`, recording: { ...deal, ghost } };
}
