import type { Candidate } from "../sudoku/grid";
import { arePeers, HOUSES_OF } from "../sudoku/houses";
import { easiestStep, type Rung } from "./ladder";
import { type Position, type Step, take } from "./position";

/* Takes out of a hint the steps that its digit doesn't need. */

/** Making an argument afresh costs a search, so with chains among them only a few are tried. */
const MOST_RETRACED = 3;

/** It may say yes when a step doesn't count on a candidate's being gone, but never no when it does. */
function mayCountOn(
  { restsOn, pattern, place, houses }: Step,
  { cell, digit }: Candidate,
): boolean {
  if (restsOn)
    return restsOn.some((need) =>
      "cell" in need
        ? need.cell === cell
        : need.digit === digit && HOUSES_OF[cell].includes(need.house),
    );
  if (place && pattern.length === 1)
    return houses.length === 1
      ? digit === place.digit && HOUSES_OF[cell].includes(houses[0])
      : cell === place.cell;
  const isNear = (each: Candidate): boolean =>
    each.cell === cell || (each.digit === digit && arePeers(each.cell, cell));
  return pattern.some(isNear);
}

const withoutUnrelated = (rungs: readonly Rung[]): Rung[] =>
  rungs.reduceRight<Rung[]>(
    (kept, rung) =>
      kept.length === 0 ||
      rung.step.eliminate.some((gone) => kept.some(({ step }) => mayCountOn(step, gone)))
        ? [rung, ...kept]
        : kept,
    [],
  );

const argumentOf = ({ pattern, houses }: Step): string => JSON.stringify([pattern, houses]);

/** The same arguments made afresh, or null if one of them no longer holds. */
function retrace(from: Position, rungs: readonly Rung[]): Rung[] | null {
  let position = from;
  const retraced: Rung[] = [];
  for (const { technique, step: wanted } of rungs) {
    const argument = argumentOf(wanted);
    const find = function* (at: Position): Iterable<Step> {
      for (const step of technique.find(at)) if (argumentOf(step) === argument) yield step;
    };
    const rung = easiestStep(position, [{ ...technique, find }]);
    if (!rung) return null;
    retraced.push({ ...rung, technique });
    position = take(position, rung.step);
  }
  return retraced;
}

export function pruned(from: Position, all: readonly Rung[]): Rung[] {
  let rungs = withoutUnrelated(all);
  if (
    rungs.length > MOST_RETRACED &&
    rungs.some(({ technique }) => technique.difficulty === "master")
  )
    return rungs;
  for (let spare = rungs.length - 2; spare >= 0; spare--)
    rungs = retrace(from, rungs.toSpliced(spare, 1)) ?? rungs;
  return rungs;
}
