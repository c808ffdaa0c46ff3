export const DIFFICULTIES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the grader can say: a puzzle from elsewhere may be past every technique. */
export const LEVELS = [...DIFFICULTIES, "beyond"] as const;
export type Level = (typeof LEVELS)[number];

export const isDifficulty = (text: string): text is Difficulty =>
  DIFFICULTIES.some((difficulty) => difficulty === text);
