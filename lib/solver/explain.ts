import { candidatesOf } from "../sudoku/candidates";
import { ALL_DIGITS, type DigitSet, digitsOf, has, sizeOf } from "../sudoku/digit-set";
import type { Explanation, Hint } from "../sudoku/explanation";
import type { Cell, Digit, Grid } from "../sudoku/grid";
import { type Shape, shapeOf } from "../sudoku/shape";
import { type TechniqueId, techniqueName } from "../sudoku/technique";
import { list, type Phrase, phrase, say, sentences } from "../words/words";
import { FULL_LADDER } from "./full-ladder";
import { easiestStep, type FoundStep } from "./ladder";
import { type Names, namesIn } from "./names";
import { applyStep, type Position, positionOf, shapeIn, type Step } from "./position";
import { pruneSteps } from "./pruning";
import type { Puzzle } from "./puzzle";

function conclusionOf({ place, eliminate }: Step, name: Names): Phrase[] {
  if (place)
    return [phrase("So {cell} is {digit}.", { cell: name.cell(place.cell), digit: place.digit })];
  // Digits that leave the same cells share a sentence.
  const groups = new Map<string, { cells: Cell[]; digits: Digit[] }>();
  for (const digit of digitsOf(ALL_DIGITS)) {
    const cells = eliminate.filter((each) => each.digit === digit).map(({ cell }) => cell);
    const digits = [...(groups.get(String(cells))?.digits ?? []), digit];
    if (cells.length > 0) groups.set(String(cells), { cells, digits });
  }
  return [...groups.values()].map(({ cells, digits }) =>
    phrase("Remove {digits} from {cells}.", { digits: list(digits), cells: name.cells(cells) }),
  );
}

export function explanationOf(
  techniqueId: TechniqueId | null,
  step: Step,
  shape: Shape,
): Explanation {
  const name = namesIn(shape);
  const boxes = [...new Set(step.pattern.map(({ cell }) => shape.boxOf(cell)))].sort(
    (a, b) => a - b,
  );
  // A row, a column and a box together would name the cell itself.
  const houses =
    step.houses.length === 0 || (step.place && step.houses.length > 1 && !step.sums)
      ? boxes
      : step.houses;
  const phrases = {
    where: phrase("Look at {houses}.", { houses: name.houses(houses) }),
    reason: step.reason(name),
    conclusion: conclusionOf(step, name),
  };
  return {
    technique: techniqueId === null ? "reveal" : techniqueName(techniqueId),
    techniqueId,
    where: say(phrases.where),
    reason: sentences(...phrases.reason.map(say)),
    conclusion: sentences(...phrases.conclusion.map(say)),
    phrases,
    houses,
    ...(step.area && { area: step.area }),
    ...(step.sums && { sums: step.sums }),
    pattern: step.pattern,
    linked: step.linked ?? false,
    ...(step.links && { links: step.links }),
    eliminate: step.eliminate,
    place: step.place ?? null,
  };
}

/** Takes a digit from the solution, for a position where no technique applies. */
function revealed({ solution }: Puzzle, position: Position): Explanation {
  const { grid, candidates } = position;
  const shape = shapeIn(position);
  const [cell] = shape.cells
    .filter((each) => grid[each] === 0)
    .sort((a, b) => sizeOf(candidates[a]) - sizeOf(candidates[b]));
  const place = { cell, digit: solution[cell] };
  const reason = (): Phrase[] => [
    phrase(
      "No technique that the solver knows goes on from here, so this digit comes from the solution.",
    ),
  ];
  return explanationOf(null, { place, eliminate: [], pattern: [place], houses: [], reason }, shape);
}

const explained = ({ technique, step, position }: FoundStep): Explanation =>
  explanationOf(technique.id, step, shapeIn(position));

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
  for (let position = positionOf(puzzle.givens, puzzle.rules); position.grid.includes(0);) {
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
export function hint(
  puzzle: Puzzle,
  grid: Grid,
  ruledOut: readonly DigitSet[] = grid.map(() => 0),
): Hint {
  const { solution, rules } = puzzle;
  const shape = shapeOf(grid, rules);
  const mistakes = shape.cells.filter((cell) => grid[cell] !== 0 && grid[cell] !== solution[cell]);
  if (mistakes.length > 0 || !grid.includes(0)) return { mistakes, steps: [] };
  const isRight = shape.cells.every(
    (cell) => grid[cell] !== 0 || !has(ruledOut[cell], solution[cell]),
  );
  const position = {
    grid,
    rules,
    candidates: candidatesOf(grid, rules).map((digits, cell) =>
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
