import { PLAIN_RULES, type Rules } from "./rules";

/** The grades that differ by the techniques they need. */
export const GRADES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

/** A beginner puzzle is an easy one that is mostly filled in. An imported one may be beyond all techniques. */
const TIERS = ["beginner", ...GRADES, "beyond"] as const;
export type Tier = (typeof TIERS)[number];

/** Each kind of sudoku, with the tiers at which it is generated. */
export const KINDS = {
  "4x4": { rules: PLAIN_RULES[4], tiers: ["easy", "medium"] },
  "6x6": { rules: PLAIN_RULES[6], tiers: ["easy", "medium", "hard"] },
  classic: { rules: PLAIN_RULES[9], tiers: ["beginner", ...GRADES] },
} as const;
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** A kind and a tier, as in `6x6-easy`. A tier alone is classic. */
type Named<K extends Kind, T extends Tier> = K extends "classic" ? T : `${K}-${T}`;

/** What can be generated. */
export type Difficulty = { [K in Kind]: Named<K, (typeof KINDS)[K]["tiers"][number]> }[Kind];
export type ClassicDifficulty = (typeof KINDS.classic.tiers)[number];
/** What any puzzle can be graded as. */
export type Level = Named<Kind, Tier>;

export const levelOf = (kind: Kind, tier: Tier): Level =>
  kind === "classic" ? tier : `${kind}-${tier}`;
export const tierOf = (level: Level): Tier => level.slice(level.indexOf("-") + 1) as Tier;
export const kindOf = (level: string): Kind =>
  KIND_NAMES.find((kind) => level.startsWith(`${kind}-`)) ?? "classic";

export const kindWith = ({ size }: Rules): Kind =>
  KIND_NAMES.find((kind) => KINDS[kind].rules.size === size) ?? "classic";

export const difficultiesOf = (kind: Kind): Difficulty[] =>
  KINDS[kind].tiers.map((tier) => levelOf(kind, tier) as Difficulty);

const LARGEST_FIRST = KIND_NAMES.toReversed();
export const DIFFICULTIES: readonly Difficulty[] = LARGEST_FIRST.flatMap(difficultiesOf);
export const LEVELS: readonly Level[] = LARGEST_FIRST.flatMap((kind) =>
  TIERS.map((tier) => levelOf(kind, tier)),
);

export const isDifficulty = (text: string): text is Difficulty =>
  DIFFICULTIES.some((difficulty) => difficulty === text);

/** The difficulty of this kind that is nearest to a level's tier. */
export function nearestDifficulty(level: Level, kind = kindOf(level)): Difficulty {
  const all = difficultiesOf(kind);
  const rank = (each: Level): number => TIERS.indexOf(tierOf(each));
  return all.findLast((each) => rank(each) <= rank(level)) ?? all[0];
}

/** The next difficulty of this kind, or after its last, an easy puzzle of the next kind. */
export function harderThan(difficulty: Difficulty): Difficulty | undefined {
  const ladder = KIND_NAMES.flatMap(difficultiesOf).filter(
    (each) => each !== "beginner" || each === difficulty,
  );
  return ladder.at(ladder.indexOf(difficulty) + 1);
}
