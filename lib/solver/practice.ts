import { digitsOf, has, only } from "../sudoku/digit-set";
import type { Explanation } from "../sudoku/explanation";
import { type Candidate, cellName, fromLine } from "../sudoku/grid";
import { TECHNIQUE_NAMES, type TechniqueId, TECHNIQUES } from "../sudoku/technique";
import { explanationOf } from "./explain";
import { FULL_LADDER } from "./full-ladder";
import { generate } from "./generate";
import { climb, type Technique } from "./ladder";
import type { Position, Step } from "./position";
import STOCK from "./practice-stock.json" with { type: "json" };
import { type Random, seededRandom } from "./random";
import { search } from "./search";
import { disguised, drawDisguise } from "./symmetry";

/* Positions in which a technique is the easiest step, and the judging of a learner's answer. */

/** A position as the stock keeps it. */
export interface Stocked {
  readonly grid: string;
  readonly candidates: readonly number[];
}

/** Few enough that the hardest come well within a second. */
const PUZZLES_TRIED = 3;
/** With fewer cells left than this, there is nothing to look for. */
const FEWEST_EMPTY = 12;

const techniqueOf = (id: TechniqueId): Technique => FULL_LADDER[TECHNIQUES.indexOf(id)];

function fromNewPuzzle(
  { id, difficulty }: Technique,
  seed: string,
  random: Random,
): Position | undefined {
  const rungs = [...climb(generate(difficulty, seed).givens, FULL_LADDER)];
  const fitting = rungs.filter(
    ({ technique, position }) =>
      technique.id === id && position.grid.filter((digit) => digit === 0).length >= FEWEST_EMPTY,
  );
  return fitting.length > 0 ? fitting[random(fitting.length)].position : undefined;
}

function fromStock(stock: readonly Stocked[], random: Random): Position {
  const { grid, candidates } = stock[random(stock.length)];
  const disguise = drawDisguise(random);
  return {
    grid: disguised(fromLine(grid), disguise),
    candidates: disguise.sources.map((cell) =>
      digitsOf(candidates[cell]).reduce((set, digit) => set | only(disguise.digits[digit]), 0),
    ),
  };
}

/** The same for the same seed. One that a few new puzzles don't give comes from the stock, in disguise. */
function practicePosition(id: TechniqueId, seed: string): Position {
  const random = seededRandom(`${id}/${seed}`);
  const stock = (STOCK as Partial<Record<TechniqueId, Stocked[]>>)[id];
  for (let tried = 0; !stock || tried < PUZZLES_TRIED; tried++) {
    const position = fromNewPuzzle(techniqueOf(id), `practice-${id}-${seed}-${tried}`, random);
    if (position) return position;
  }
  return fromStock(stock, random);
}

function firstStep(id: TechniqueId, position: Position): Explanation {
  const [step] = techniqueOf(id).find(position);
  return explanationOf(id, step);
}

export interface Exercise {
  readonly position: Position;
  /** One of its answers. */
  readonly step: Explanation;
}

export function exercise(id: TechniqueId, seed: string): Exercise {
  const position = practicePosition(id, seed);
  return { position, step: firstStep(id, position) };
}

interface Verdict {
  readonly right: boolean;
  readonly why: string;
  /** The instance that the answer is of, if it is right. */
  readonly step?: Explanation;
}

function stepThat(
  technique: Technique,
  position: Position,
  fits: (step: Step) => boolean,
): Step | undefined {
  for (const step of technique.find(position)) if (fits(step)) return step;
  return undefined;
}

function whyWrong(
  id: TechniqueId,
  position: Position,
  { cell, digit }: Candidate,
  isPlacing: boolean,
): string {
  const [name, place] = [TECHNIQUE_NAMES[id], cellName(cell)];
  if (position.grid[cell] !== 0) return `${place} is filled already.`;
  if (!has(position.candidates[cell], digit))
    return `${place} can't be ${digit}: that is ruled out already.`;
  const isTrue = search(position.grid, 1).solution?.[cell] === digit;
  if (isPlacing)
    return isTrue
      ? `${place} does turn out to be ${digit}, but this technique (${name}) doesn't show it yet.`
      : `A ${digit} fits in ${place} for now, but nothing forces it there, and it turns out wrong.`;
  if (isTrue) return `The ${digit} has to stay: it is the digit that belongs in ${place}.`;
  const removes = ({ eliminate }: Step): boolean =>
    eliminate.some((each) => each.cell === cell && each.digit === digit);
  const other = FULL_LADDER.find((technique) => stepThat(technique, position, removes));
  return other
    ? `That ${digit} can go, but it takes another technique (${TECHNIQUE_NAMES[other.id]}) to show it.`
    : `That ${digit} does turn out wrong, but no pattern shows it yet.`;
}

/** An answer is a digit to place or a candidate to remove, whichever the technique gives. Any instance counts. */
export function judge(id: TechniqueId, position: Position, answer: Candidate): Verdict {
  const isAnswer = ({ cell, digit }: Candidate): boolean =>
    cell === answer.cell && digit === answer.digit;
  const found = stepThat(techniqueOf(id), position, ({ place, eliminate }) =>
    place ? isAnswer(place) : eliminate.some(isAnswer),
  );
  if (!found)
    return {
      right: false,
      why: whyWrong(id, position, answer, firstStep(id, position).place !== null),
    };
  const step = explanationOf(id, found);
  return { right: true, why: `${step.reason} ${step.conclusion}`, step };
}
