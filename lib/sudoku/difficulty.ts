import { isJigsaw, type Rules } from "./rules";

/** The grades that differ by the techniques they need. */
export const GRADES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

/** A beginner puzzle is an easy one that is mostly filled in. An imported one may be beyond all techniques. */
const TIERS = ["beginner", ...GRADES, "beyond"] as const;
export type Tier = (typeof TIERS)[number];

const THREE_TIERS = ["easy", "medium", "hard"] as const;

/** Each kind of sudoku, with the tiers at which it is generated. A variant says what marks its rules out. */
export const KINDS = {
  "4x4": { size: 4, tiers: ["easy", "medium"] },
  "6x6": { size: 6, tiers: THREE_TIERS },
  classic: { size: 9, tiers: ["beginner", ...GRADES] },
  diagonal: { size: 9, tiers: THREE_TIERS, marks: (rules: Rules) => rules.diagonals },
  jigsaw: { size: 9, tiers: THREE_TIERS, marks: isJigsaw },
  killer: { size: 9, tiers: THREE_TIERS, marks: (rules: Rules) => rules.cages.length > 0 },
} as const;
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];
/** Those with rows, columns and boxes alone, smallest first. */
export const PLAIN_KINDS = KIND_NAMES.filter((kind) => !("marks" in KINDS[kind]));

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

/** A mix of variants goes by the last of them. */
export const kindWith = (rules: Rules): Kind =>
  KIND_NAMES.findLast((name) => {
    const kind = KINDS[name];
    return kind.size === rules.size && (!("marks" in kind) || kind.marks(rules));
  }) ?? "classic";

export const difficultiesOf = (kind: Kind): Difficulty[] =>
  KINDS[kind].tiers.map((tier) => levelOf(kind, tier) as Difficulty);

const CLASSIC_FIRST = [...new Set([...PLAIN_KINDS.toReversed(), ...KIND_NAMES])];
export const DIFFICULTIES: readonly Difficulty[] = CLASSIC_FIRST.flatMap(difficultiesOf);
export const LEVELS: readonly Level[] = CLASSIC_FIRST.flatMap((kind) =>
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

/** The next difficulty of this kind, or after its last, an easy puzzle of the next size. */
export function harderThan(difficulty: Difficulty): Difficulty | undefined {
  const kind = kindOf(difficulty);
  const ladder = (PLAIN_KINDS.includes(kind) ? PLAIN_KINDS : [kind])
    .flatMap(difficultiesOf)
    .filter((each) => each !== "beginner" || each === difficulty);
  return ladder.at(ladder.indexOf(difficulty) + 1);
}
