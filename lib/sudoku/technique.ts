import { phrase, say } from "../words/words";

/** Every technique's name, by its id, in the order to learn them. Ids are in links and the database, and never change. */
export const TECHNIQUE_NAMES = {
  "full-house": phrase("technique|full house"),
  "hidden-single-box": phrase("technique|hidden single in a box"),
  "hidden-single-line": phrase("technique|hidden single in a line"),
  "naked-single": phrase("technique|naked single"),
  pointing: phrase("technique|pointing"),
  claiming: phrase("technique|claiming"),
  "naked-pair": phrase("technique|naked pair"),
  "hidden-pair": phrase("technique|hidden pair"),
  "naked-triple": phrase("technique|naked triple"),
  "hidden-triple": phrase("technique|hidden triple"),
  "x-wing": phrase("technique|X-wing"),
  swordfish: phrase("technique|swordfish"),
  skyscraper: phrase("technique|skyscraper"),
  "two-string-kite": phrase("technique|two-string kite"),
  "xy-wing": phrase("technique|XY-wing"),
  "xyz-wing": phrase("technique|XYZ-wing"),
  "unique-rectangle": phrase("technique|unique rectangle"),
  "naked-quad": phrase("technique|naked quad"),
  jellyfish: phrase("technique|jellyfish"),
  "hidden-quad": phrase("technique|hidden quad"),
  "w-wing": phrase("technique|W-wing"),
  "bug-plus-one": phrase("technique|BUG+1"),
  "empty-rectangle": phrase("technique|empty rectangle"),
  "finned-x-wing": phrase("technique|finned X-wing"),
  "hidden-rectangle": phrase("technique|hidden rectangle"),
  "incomplete-rectangle": phrase("technique|incomplete rectangle"),
  "finned-swordfish": phrase("technique|finned swordfish"),
  "finned-jellyfish": phrase("technique|finned jellyfish"),
  "x-chain": phrase("technique|X-chain"),
  "xy-chain": phrase("technique|XY-chain"),
  "discontinuous-loop": phrase("technique|discontinuous loop"),
  "alternating-chain": phrase("technique|alternating chain"),
  "grouped-chain": phrase("technique|grouped chain"),
  "als-xz": phrase("technique|almost locked sets"),
  "als-xy-wing": phrase("technique|wing of almost locked sets"),
  "forcing-chain": phrase("technique|forcing chain"),
  "last-in-cage": phrase("technique|last square of a cage"),
  "cage-combinations": phrase("technique|cage combinations"),
  "needed-digit": phrase("technique|digit that a cage needs"),
  "innies-and-outies": phrase("technique|rule of 45"),
  leftovers: phrase("technique|law of leftovers"),
} as const;

export type TechniqueId = keyof typeof TECHNIQUE_NAMES;
export const TECHNIQUES = Object.keys(TECHNIQUE_NAMES) as TechniqueId[];
export const techniqueName = (id: TechniqueId): string => say(TECHNIQUE_NAMES[id]);

/** The seed of each lesson's worked example. Its answer is shown, so it is not scored. */
export const EXAMPLE_SEED = "example";
/** Correct first attempts in a row that are needed to master a technique. */
export const STREAK_TO_MASTER = 3;

export const isTechnique = (text: string): text is TechniqueId =>
  Object.hasOwn(TECHNIQUE_NAMES, text);

/** Singles are the techniques that people use without notes. */
export const isSingle = (id: TechniqueId): boolean =>
  TECHNIQUES.indexOf(id) < TECHNIQUES.indexOf("pointing") || id === "last-in-cage";
