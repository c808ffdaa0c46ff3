import type { Difficulty } from "@/lib/sudoku/difficulty";
import { digitsOf, has, only } from "../sudoku/digit-set";
import type { Explanation } from "../sudoku/explanation";
import { type Candidate, fromLine } from "../sudoku/grid";
import { TECHNIQUE_NAMES, type TechniqueId } from "../sudoku/technique";
import { type Phrase, phrase, say } from "../words/words";
import { solutionsOf } from "./any-search";
import { explanationOf } from "./explain";
import { FULL_LADDER } from "./full-ladder";
import { generate } from "./generator/generate";
import { solveSteps, type Technique } from "./ladder";
import { type Position, shapeIn, type Step } from "./position";
import STOCK from "./practice-stock.json" with { type: "json" };
import { type Random, seededRandom } from "./random";
import { applyTransform, randomTransform } from "./symmetry";

/* Makes practice positions in which a technique is the easiest step, and checks answers. */

/** A position as stored in `practice-stock.json`. */
export interface StoredPosition {
  readonly grid: string;
  readonly candidates: readonly number[];
}

/** Small enough that the hardest exercises take well under a second. */
const PUZZLES_TRIED = 3;
/** With fewer cells left than this, there is nothing to look for. */
const MIN_EMPTY = 12;

/** A technique that is on the ladder twice is taught in its easier form. */
const TAUGHT = Object.fromEntries(
  FULL_LADDER.toReversed().map((each) => [each.id, each]),
) as Record<TechniqueId, Technique>;
const techniqueOf = (id: TechniqueId): Technique => TAUGHT[id];

/** Any other is found in a classic of its own difficulty. */
const FOUND_IN: Readonly<Partial<Record<TechniqueId, Difficulty>>> = {
  "last-in-cage": "killer-easy",
  "cage-combinations": "killer-medium",
  "innies-and-outies": "killer-medium",
  "needed-digit": "killer-hard",
  leftovers: "jigsaw-hard",
};

function fromNewPuzzle(wanted: Technique, seed: string, random: Random): Position | undefined {
  const { givens, rules } = generate(FOUND_IN[wanted.id] ?? wanted.difficulty, seed);
  const foundSteps = [...solveSteps(givens, FULL_LADDER, rules)];
  const fitting = foundSteps.filter(
    ({ technique, position }) =>
      technique === wanted && position.grid.filter((digit) => digit === 0).length >= MIN_EMPTY,
  );
  return fitting.length > 0 ? fitting[random(fitting.length)].position : undefined;
}

function fromStock(stock: readonly StoredPosition[], random: Random): Position {
  const { grid, candidates } = stock[random(stock.length)];
  const transform = randomTransform(random);
  return {
    grid: applyTransform(fromLine(grid), transform),
    candidates: transform.sources.map((cell) =>
      digitsOf(candidates[cell]).reduce((set, digit) => set | only(transform.digits[digit]), 0),
    ),
  };
}

/** The same seed gives the same position. If a few new puzzles have none, a stored one is shuffled. */
function practicePosition(id: TechniqueId, seed: string): Position {
  const random = seededRandom(`${id}/${seed}`);
  const stock = (STOCK as Partial<Record<TechniqueId, StoredPosition[]>>)[id];
  for (let tried = 0; !stock || tried < PUZZLES_TRIED; tried++) {
    const position = fromNewPuzzle(techniqueOf(id), `practice-${id}-${seed}-${tried}`, random);
    if (position) return position;
  }
  return fromStock(stock, random);
}

function firstStep(id: TechniqueId, position: Position): Explanation {
  const [step] = techniqueOf(id).find(position);
  return explanationOf(id, step, shapeIn(position));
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
  /** Why it is wrong, for a page to put in its own language. */
  readonly phrase?: Phrase;
  /** The step that matches the answer, if it is right. */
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
): Phrase {
  if (position.grid[cell] !== 0) return phrase("That square is filled already.");
  if (!has(position.candidates[cell], digit))
    return phrase("The {digit} is ruled out there already.", { digit });
  const isTrue = solutionsOf(position.grid, 1, position.rules).solution?.[cell] === digit;
  if (isPlacing)
    return isTrue
      ? phrase("It does turn out to be {digit}, but this technique doesn't show it yet.", { digit })
      : phrase("The {digit} fits there for now, but nothing forces it, and it turns out wrong.", {
          digit,
        });
  if (isTrue)
    return phrase("The {digit} has to stay: it is the digit that belongs there.", { digit });
  const removes = ({ eliminate }: Step): boolean =>
    eliminate.some((each) => each.cell === cell && each.digit === digit);
  const other = FULL_LADDER.find((technique) => stepThat(technique, position, removes));
  return other
    ? phrase("That {digit} can go, but it takes another technique ({technique}) to show it.", {
        digit,
        technique: TECHNIQUE_NAMES[other.id],
      })
    : phrase("That {digit} does turn out wrong, but no pattern shows it yet.", { digit });
}

/** Checks an answer: a digit to place or a candidate to remove. Any instance of the technique counts. */
export function checkAnswer(id: TechniqueId, position: Position, answer: Candidate): Verdict {
  const isAnswer = ({ cell, digit }: Candidate): boolean =>
    cell === answer.cell && digit === answer.digit;
  const found = stepThat(techniqueOf(id), position, ({ place, eliminate }) =>
    place ? isAnswer(place) : eliminate.some(isAnswer),
  );
  if (!found) {
    const why = whyWrong(id, position, answer, firstStep(id, position).place !== null);
    return { right: false, why: say(why), phrase: why };
  }
  const step = explanationOf(id, found, shapeIn(position));
  return { right: true, why: `${step.reason} ${step.conclusion}`, step };
}
