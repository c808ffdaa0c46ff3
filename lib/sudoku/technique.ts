/** Every technique's English name, by its id, in the order to learn them. Ids are in links and the database, and never change. */
export const TECHNIQUE_NAMES = {
  "full-house": "full house",
  "hidden-single-box": "hidden single in a box",
  "hidden-single-line": "hidden single in a line",
  "naked-single": "naked single",
  pointing: "pointing",
  claiming: "claiming",
  "naked-pair": "naked pair",
  "hidden-pair": "hidden pair",
  "naked-triple": "naked triple",
  "hidden-triple": "hidden triple",
  "x-wing": "X-wing",
  swordfish: "swordfish",
  skyscraper: "skyscraper",
  "two-string-kite": "two-string kite",
  "xy-wing": "XY-wing",
  "xyz-wing": "XYZ-wing",
  "unique-rectangle": "unique rectangle",
  "naked-quad": "naked quad",
  jellyfish: "jellyfish",
  "hidden-quad": "hidden quad",
  "w-wing": "W-wing",
  "bug-plus-one": "BUG+1",
  "empty-rectangle": "empty rectangle",
  "finned-x-wing": "finned X-wing",
  "hidden-rectangle": "hidden rectangle",
  "incomplete-rectangle": "incomplete rectangle",
  "finned-swordfish": "finned swordfish",
  "finned-jellyfish": "finned jellyfish",
  "x-chain": "X-chain",
  "xy-chain": "XY-chain",
  "discontinuous-loop": "discontinuous loop",
  "alternating-chain": "alternating chain",
  "grouped-chain": "grouped chain",
  "als-xz": "almost locked sets",
  "als-xy-wing": "wing of almost locked sets",
  "forcing-chain": "forcing chain",
} as const;

export type TechniqueId = keyof typeof TECHNIQUE_NAMES;
export const TECHNIQUES = Object.keys(TECHNIQUE_NAMES) as TechniqueId[];
/** The seed of each lesson's worked example. Its answer is shown, so it is not scored. */
export const EXAMPLE_SEED = "example";
/** Correct first attempts in a row that are needed to master a technique. */
export const STREAK_TO_MASTER = 3;

export const isTechnique = (text: string): text is TechniqueId =>
  Object.hasOwn(TECHNIQUE_NAMES, text);

/** Singles are the techniques that people use without notes. */
export const isSingle = (id: TechniqueId): boolean =>
  TECHNIQUES.indexOf(id) < TECHNIQUES.indexOf("pointing");
