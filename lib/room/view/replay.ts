import type { Instant } from "../../basics/time";
import type { Explanation } from "../../sudoku/explanation";
import type { Cell, Digit, Grid } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { type Layer, LAYERS, type Layers, type Seat } from "../board/board";
import { type RoomEvent, timeOf } from "../events";
import { type Mode, modeOf } from "../modes";
import type { Ghost, PlayerId } from "../room";
import { stopwatchAfter } from "../time/clock";
import { elapsedAt, STOPPED } from "../time/stopwatch";

/** An entry written or erased, so many milliseconds of play after the round's first start. */
export interface TimedEntry {
  readonly ms: number;
  readonly member: PlayerId;
  readonly cell: Cell;
  readonly digit: Digit;
  /** Whose digit it is, which after an undo may not be the one who moved. */
  readonly seat: Seat;
}

/** A long wait between two digits. */
interface Stall {
  readonly fromMs: number;
  readonly toMs: number;
}

export interface ReviewedStall extends Stall {
  readonly mistakes: readonly Cell[];
  /** The easiest step that was open meanwhile; null if a mistake stood in the way. */
  readonly step: Explanation | null;
}

/** Tells the time of a round's events, in milliseconds of play since `firstStart`. */
export function playTimeOf(
  mode: Mode,
  events: readonly RoomEvent[],
  firstStart: Instant,
): Map<RoomEvent, number> {
  const isAttended = modeOf({ mode }).clock === "attended";
  const times = new Map<RoomEvent, number>();
  let stopwatch = STOPPED;
  for (const event of events) {
    stopwatch = stopwatchAfter(stopwatch, event);
    const time = timeOf(event);
    times.set(event, isAttended ? elapsedAt(stopwatch, time) : Math.max(0, time - firstStart));
  }
  return times;
}

/** A round's entries, from its timed events. */
export function timedEntriesOf(times: ReadonlyMap<RoomEvent, number>): TimedEntry[] {
  return [...times].flatMap(([event, ms]) => {
    if (event.type !== "move") return [];
    return event.changes
      .filter(({ layer }) => layer === "entry")
      .map(({ cell, to, by = 0 }) => ({ ms, member: event.member, cell, digit: to, seat: by }));
  });
}

type Note = readonly [ms: number, layer: Layer, cell: Cell, to: number];

export const notesOf = (
  times: ReadonlyMap<RoomEvent, number>,
): { member: PlayerId; note: Note }[] =>
  [...times].flatMap(([event, ms]) =>
    event.type === "move"
      ? event.changes
          .filter(({ layer }) => layer !== "entry")
          .map(({ layer, cell, to }) => ({
            member: event.member,
            note: [ms, layer, cell, to] as const,
          }))
      : [],
  );

export function layersAt(notes: readonly Note[], ms: number, shape: Shape): Layers {
  const layers = Object.fromEntries(LAYERS.map((layer) => [layer, [...shape.emptyGrid]])) as Record<
    Layer,
    number[]
  >;
  for (const [at, layer, cell, to] of notes) if (at <= ms) layers[layer][cell] = to;
  return layers;
}

/** Each cell's entry at that moment, if any. */
export function entriesAt(strokes: readonly TimedEntry[], ms: number): Map<Cell, TimedEntry> {
  const standing = new Map<Cell, TimedEntry>();
  for (const stroke of strokes) {
    if (stroke.ms > ms) continue;
    if (stroke.digit === 0) standing.delete(stroke.cell);
    else standing.set(stroke.cell, stroke);
  }
  return standing;
}

export function gridAt(givens: Grid, strokes: readonly TimedEntry[], ms: number): Grid {
  const standing = entriesAt(strokes, ms);
  return givens.map((given, cell) => standing.get(cell)?.digit ?? given);
}

export function longestStalls(
  strokes: readonly TimedEntry[],
  startMs: number,
  endMs: number,
  count: number,
): Stall[] {
  const times = [startMs, ...strokes.filter(({ digit }) => digit !== 0).map(({ ms }) => ms), endMs];
  const length = ({ fromMs, toMs }: Stall): number => toMs - fromMs;
  const stalls = times.slice(1).map((toMs, index) => ({ fromMs: times[index], toMs }));
  return stalls
    .filter((stall) => length(stall) > 0)
    .sort((a, b) => length(b) - length(a))
    .slice(0, count);
}

/** A shorter wait is just the time that it takes to look. */
const LONG_STALL_MS = 10_000;
export const isLongStall = ({ fromMs, toMs }: Stall): boolean => toMs - fromMs >= LONG_STALL_MS;

/** One player's entries as a ghost: when cells were filled and emptied, without the digits. */
export function ghostOf(strokes: readonly TimedEntry[], startMs: number, timeMs: number): Ghost {
  const filled = new Set<Cell>();
  const marks = strokes.flatMap(({ ms, cell, digit }): Ghost["marks"] => {
    if (filled.has(cell) === (digit !== 0)) return [];
    if (digit === 0) filled.delete(cell);
    else filled.add(cell);
    return [[ms - startMs, cell, digit !== 0]];
  });
  return { timeMs, marks };
}

export function ghostAt({ marks }: Ghost, ms: number): Cell[] {
  const latest = new Map(
    marks.filter(([at]) => at <= ms).map(([, cell, filled]) => [cell, filled]),
  );
  return [...latest].filter(([, filled]) => filled).map(([cell]) => cell);
}
