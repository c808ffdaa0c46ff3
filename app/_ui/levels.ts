import type { Level } from "@/lib/sudoku/difficulty";
import { phrase, type Phrase, say } from "@/lib/words/words";

/** Each as a label, and as it stands inside a sentence. */
const NAMES: Readonly<Record<Level | "custom", readonly [Phrase, Phrase]>> = {
  beginner: [phrase("Beginner"), phrase("beginner")],
  easy: [phrase("Easy"), phrase("easy")],
  medium: [phrase("Medium"), phrase("medium")],
  hard: [phrase("Hard"), phrase("hard")],
  expert: [phrase("Expert"), phrase("expert")],
  master: [phrase("Master"), phrase("master")],
  beyond: [phrase("Beyond master"), phrase("beyond master")],
  custom: [phrase("Custom"), phrase("custom")],
};

export const levelName = (level: Level | "custom"): string => say(NAMES[level][0]);
export const levelInSentence = (level: Level | "custom"): string => say(NAMES[level][1]);
