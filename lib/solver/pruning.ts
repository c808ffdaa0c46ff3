import type { Candidate } from "../sudoku/grid";
import type { Shape } from "../sudoku/shape";
import { easiestStep, type FoundStep } from "./ladder";
import { applyStep, type Position, shapeIn, type Step } from "./position";

/* Removes the steps of a hint that are not needed to place its digit. */

/** Replaying a step needs a search, so hints with chains are replayed only up to this many steps. */
const MAX_REPLAYED = 3;

/**
 * Whether a step may depend on this candidate's removal. It can give false positives, never false
 * negatives.
 */
function mayDependOn(
  { dependsOn, pattern, place, houses }: Step,
  { cell, digit }: Candidate,
  shape: Shape,
): boolean {
  if (dependsOn)
    return dependsOn.some((constraint) =>
      "cell" in constraint
        ? constraint.cell === cell
        : constraint.digit === digit && shape.housesOf[cell].includes(constraint.house),
    );
  if (place && pattern.length === 1)
    return houses.length === 1
      ? digit === place.digit && shape.housesOf[cell].includes(houses[0])
      : cell === place.cell;
  const isNear = (each: Candidate): boolean =>
    each.cell === cell || (each.digit === digit && shape.arePeers(each.cell, cell));
  return pattern.some(isNear);
}

const withoutUnrelated = (foundSteps: readonly FoundStep[]): FoundStep[] =>
  foundSteps.reduceRight<FoundStep[]>(
    (kept, foundStep) =>
      kept.length === 0 ||
      foundStep.step.eliminate.some((gone) =>
        kept.some(({ step }) => mayDependOn(step, gone, shapeIn(foundStep.position))),
      )
        ? [foundStep, ...kept]
        : kept,
    [],
  );

const argumentOf = ({ pattern, houses }: Step): string => JSON.stringify([pattern, houses]);

/** Finds the same steps again from this position. Null if one is no longer valid. */
function replay(from: Position, foundSteps: readonly FoundStep[]): FoundStep[] | null {
  let position = from;
  const replayed: FoundStep[] = [];
  for (const { technique, step: wanted } of foundSteps) {
    const argument = argumentOf(wanted);
    const find = function* (at: Position): Iterable<Step> {
      for (const step of technique.find(at)) if (argumentOf(step) === argument) yield step;
    };
    const foundStep = easiestStep(position, [{ ...technique, find }]);
    if (!foundStep) return null;
    replayed.push({ ...foundStep, technique });
    position = applyStep(position, foundStep.step);
  }
  return replayed;
}

export function pruneSteps(from: Position, all: readonly FoundStep[]): FoundStep[] {
  let foundSteps = withoutUnrelated(all);
  if (
    foundSteps.length > MAX_REPLAYED &&
    foundSteps.some(({ technique }) => technique.difficulty === "master")
  )
    return foundSteps;
  for (let spare = foundSteps.length - 2; spare >= 0; spare--)
    foundSteps = replay(from, foundSteps.toSpliced(spare, 1)) ?? foundSteps;
  return foundSteps;
}
