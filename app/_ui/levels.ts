import { type Kind, kindOf, KINDS, type Level, type Tier, tierOf } from "@/lib/sudoku/difficulty";
import { phrase, type Phrase, say, t } from "@/lib/words/words";

/** Each as a label, and as it stands inside a sentence. */
const NAMES: Readonly<Record<Tier | "custom", readonly [Phrase, Phrase]>> = {
  beginner: [phrase("Beginner"), phrase("beginner")],
  easy: [phrase("Easy"), phrase("easy")],
  medium: [phrase("Medium"), phrase("medium")],
  hard: [phrase("Hard"), phrase("hard")],
  expert: [phrase("Expert"), phrase("expert")],
  master: [phrase("Master"), phrase("master")],
  beyond: [phrase("Beyond master"), phrase("beyond master")],
  custom: [phrase("Custom"), phrase("custom")],
};

const VARIANT_NAMES: Readonly<Partial<Record<Kind, Phrase>>> = {
  diagonal: phrase("Diagonal"),
  jigsaw: phrase("Jigsaw"),
  killer: phrase("Killer"),
};

export function kindName(kind: Kind): string {
  const { size } = KINDS[kind];
  return say(VARIANT_NAMES[kind] ?? `${size}×${size}`);
}

export const tierName = (level: Level): string => say(NAMES[tierOf(level)][0]);

function nameOf(level: Level | "custom", form: 0 | 1): string {
  const tier = say(NAMES[level === "custom" ? level : tierOf(level)][form]);
  const kind = kindOf(level);
  if (kind === "classic") return tier;
  return kind in VARIANT_NAMES
    ? t("{tier} {kind, select, killer {killer} jigsaw {jigsaw} other {diagonal}}", { tier, kind })
    : t("{tier} {kind}", { tier, kind: kindName(kind) });
}

export const levelName = (level: Level | "custom"): string => nameOf(level, 0);
export const levelInSentence = (level: Level | "custom"): string => nameOf(level, 1);
