import { candidatesOf } from "../sudoku/candidates";
import { type DigitSet, has, sizeOf } from "../sudoku/digit-set";
import type { Explanation, Hint } from "../sudoku/explanation";
import { boxOf, cellName, CELLS, DIGITS, EMPTY_GRID, type Grid } from "../sudoku/grid";
import { BOXES } from "../sudoku/houses";
import { type TechniqueId, techniqueName } from "../sudoku/technique";
import { type Phrase, phrase, say, sentences } from "../words/words";
import { FULL_LADDER } from "./full-ladder";
import { easiestStep, type FoundStep } from "./ladder";
import { applyStep, type Position, positionOf, type Step } from "./position";
import { pruneSteps } from "./pruning";
import type { Puzzle } from "./puzzle";
import { listCells, listHouses } from "./techniques/helpers/format";

function conclusionOf({ place, eliminate }: Step): Phrase[] {
  if (place)
    return [phrase("So {cell} is {digit}.", { cell: cellName(place.cell), digit: place.digit })];
  return DIGITS.flatMap((digit) => {
    const cells = eliminate.filter((each) => each.digit === digit).map(({ cell }) => cell);
    return cells.length > 0
      ? [phrase("Remove {digit} from {cells}.", { digit, cells: listCells(cells) })]
      : [];
  });
}

export function explanationOf(techniqueId: TechniqueId | null, step: Step): Explanation {
  const boxes = [...new Set(step.pattern.map(({ cell }) => BOXES[boxOf(cell)]))].sort(
    (a, b) => a - b,
  );
  // A row, a column and a box together would name the cell itself.
  const houses =
    step.houses.length === 0 || (step.place && step.houses.length > 1) ? boxes : step.houses;
  const phrases = {
    where: phrase("Look at {houses}.", { houses: listHouses(houses) }),
    reason: step.reason(),
    conclusion: conclusionOf(step),
  };
  return {
    technique: techniqueId === null ? "reveal" : techniqueName(techniqueId),
    techniqueId,
    where: say(phrases.where),
    reason: sentences(...phrases.reason.map(say)),
    conclusion: sentences(...phrases.conclusion.map(say)),
    phrases,
    houses,
    pattern: step.pattern,
    linked: step.linked ?? false,
    ...(step.links && { links: step.links }),
    eliminate: step.eliminate,
    place: step.place ?? null,
  };
}

/** Takes a digit from the solution, for a position where no technique applies. */
function revealed({ solution }: Puzzle, { grid, candidates }: Position): Explanation {
  const [cell] = CELLS.filter((each) => grid[each] === 0).sort(
    (a, b) => sizeOf(candidates[a]) - sizeOf(candidates[b]),
  );
  const place = { cell, digit: solution[cell] };
  const reason = (): Phrase[] => [
    phrase(
      "No technique that the solver knows goes on from here, so this digit comes from the solution.",
    ),
  ];
  return explanationOf(null, { place, eliminate: [], pattern: [place], houses: [], reason });
}

const explained = ({ technique, step }: FoundStep): Explanation =>
  explanationOf(technique.id, step);

/** After this many master steps, a hint prefers the techniques that lead straight to a digit. */
const MAX_MASTER_STEPS = 6;
/** Forcing chains are ordered by how quickly they place a digit. Other hard techniques are not. */
const DIRECT_LADDER = FULL_LADDER.filter(
  ({ id, difficulty }) => ["easy", "medium", "hard"].includes(difficulty) || id === "forcing-chain",
);

/** The steps up to the next digit, or as far as the techniques go. */
function towardsDigit(from: Position): FoundStep[] {
  const foundSteps: FoundStep[] = [];
  for (let position = from; !foundSteps.at(-1)?.step.place;) {
    const hardSteps = foundSteps.filter(
      ({ technique }) => technique.difficulty === "master",
    ).length;
    const foundStep =
      (hardSteps < MAX_MASTER_STEPS ? null : easiestStep(position, DIRECT_LADDER)) ??
      easiestStep(position, FULL_LADDER);
    if (!foundStep) break;
    foundSteps.push(foundStep);
    position = applyStep(position, foundStep.step);
  }
  return foundSteps;
}

/** The whole solve, step by step. */
export function explain(puzzle: Puzzle): Explanation[] {
  const steps: Explanation[] = [];
  for (let position = positionOf(puzzle.givens); position.grid.includes(0);) {
    const foundSteps = towardsDigit(position);
    const next = foundSteps.length > 0 ? foundSteps.map(explained) : [revealed(puzzle, position)];
    for (const { place, eliminate } of next)
      position = applyStep(position, { place: place ?? undefined, eliminate });
    steps.push(...next);
  }
  return steps;
}

/**
 * Returns the mistakes if there are any, or else the steps needed for the next digit. It starts
 * from the candidates that the player has `ruledOut`, unless one of those is wrong.
 */
export function hint(puzzle: Puzzle, grid: Grid, ruledOut: readonly DigitSet[] = EMPTY_GRID): Hint {
  const { solution } = puzzle;
  const mistakes = CELLS.filter((cell) => grid[cell] !== 0 && grid[cell] !== solution[cell]);
  if (mistakes.length > 0 || !grid.includes(0)) return { mistakes, steps: [] };
  const isRight = CELLS.every((cell) => grid[cell] !== 0 || !has(ruledOut[cell], solution[cell]));
  const position = {
    grid,
    candidates: candidatesOf(grid).map((digits, cell) =>
      isRight ? digits & ~ruledOut[cell] : digits,
    ),
  };
  const foundSteps = towardsDigit(position);
  return {
    mistakes,
    steps: foundSteps.at(-1)?.step.place
      ? pruneSteps(position, foundSteps).map(explained)
      : [revealed(puzzle, position)],
  };
}
