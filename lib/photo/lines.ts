import { type Frame, type Point, pointIn, scale } from "./geometry";
import { type Picture, shadeAt } from "./picture";

/*
 * Measures grid lines near their expected position. A line's strength is how much darker it is than
 * the paper on both sides, as a fraction.
 */

/** Offsets from the expected line are tried in steps of this share of a cell. */
const STEP = 1 / 28;
const STEPS_TRIED = 6;
/** How many steps to either side of a line there is paper again. */
const STEPS_TO_PAPER = 4;
const REACH = STEPS_TRIED + STEPS_TO_PAPER;
const SAMPLES = 5;

/** Weaker than this is noise. */
export const MIN_LINE_STRENGTH = 0.008;

/** The mean shade along half of a cell's side, at each offset from it. */
function profileOf(picture: Picture, start: Point, along: Point, aside: Point): number[] {
  const profile: number[] = [];
  for (let step = -REACH; step <= REACH; step++) {
    const [x, y] = [start.x + aside.x * step * STEP, start.y + aside.y * step * STEP];
    let sum = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const share = (0.35 * sample) / (SAMPLES - 1);
      sum += shadeAt(picture, x + along.x * share, y + along.y * share);
    }
    profile.push(sum / SAMPLES);
  }
  return profile;
}

/**
 * The strength of the side from `origin`, at each offset. Both halves must be dark, which rules out
 * letters.
 */
function strengthsOf(picture: Picture, origin: Point, along: Point, aside: Point): number[] {
  const halves = [0.12, 0.53].map((from) =>
    profileOf(picture, pointIn({ origin, across: along, down: aside }, from, 0), along, aside),
  );
  const strengths: number[] = [];
  for (let at = STEPS_TO_PAPER; at <= STEPS_TO_PAPER + 2 * STEPS_TRIED; at++) {
    const [near, far] = halves.map((profile) => {
      const paper = Math.min(profile[at - STEPS_TO_PAPER], profile[at + STEPS_TO_PAPER]);
      return (paper - profile[at]) / (paper + 20);
    });
    strengths.push(Math.max(0, Math.min(near, far)));
  }
  return strengths;
}

/** The strength of the cell's side that leaves `origin`, if it lies close to where it should. */
export const sideStrength = (picture: Picture, origin: Point, along: Point, aside: Point): number =>
  Math.max(...strengthsOf(picture, origin, along, aside).slice(STEPS_TRIED - 2, STEPS_TRIED + 3));

interface Line {
  /** Its distance from the expected position, in cells. */
  readonly offset: number;
  readonly strength: number;
}

function lineThrough(picture: Picture, origin: Point, along: Point, aside: Point): Line {
  const back = strengthsOf(picture, origin, scale(along, -1), aside);
  const strengths = strengthsOf(picture, origin, along, aside).map(
    // Of two lines, such as a border and a frame round it, the nearer is preferred.
    (ahead, at) => (ahead + back[at]) / (1 + ((at - STEPS_TRIED) / 4) ** 2),
  );
  const strength = Math.max(...strengths);
  const best = strengths.indexOf(strength);
  if (best === 0 || best === strengths.length - 1) return { offset: 0, strength: 0 };
  const [before, after] = [strengths[best - 1], strengths[best + 1]];
  const peak = best + (after - before) / (before + strength + after);
  return { offset: (peak - STEPS_TRIED) * STEP, strength };
}

/** Where two lines really cross near a frame's origin, and the strength of the weaker. */
export function crossingNear(picture: Picture, frame: Frame): Point & { strength: number } {
  const upright = lineThrough(picture, frame.origin, frame.down, frame.across);
  const level = lineThrough(picture, frame.origin, frame.across, frame.down);
  const [right, below] = [upright, level].map((line) =>
    line.strength < MIN_LINE_STRENGTH ? 0 : line.offset,
  );
  return { ...pointIn(frame, right, below), strength: Math.min(upright.strength, level.strength) };
}
