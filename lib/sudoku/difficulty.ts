/** The difficulties that differ by the techniques they need. Each has a daily puzzle. */
export const GRADES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

/** What a seed can be asked for. A beginner's puzzle is an easy one that is mostly filled in. */
export const DIFFICULTIES = ["beginner", ...GRADES] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a room's puzzle can be: one from elsewhere may be past every technique. */
export const LEVELS = [...DIFFICULTIES, "beyond"] as const;
export type Level = (typeof LEVELS)[number];

export const isDifficulty = (text: string): text is Difficulty =>
  DIFFICULTIES.some((difficulty) => difficulty === text);

export const isGrade = (text: string): text is Grade => text !== "beginner" && isDifficulty(text);
