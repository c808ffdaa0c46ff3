/** The difficulties that differ by the techniques they need. */
export const GRADES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

/** The difficulties that can be generated. A beginner puzzle is an easy one that is mostly filled in. */
export const DIFFICULTIES = ["beginner", ...GRADES] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Every difficulty that a room's puzzle can have. An imported one may be beyond all techniques. */
export const LEVELS = [...DIFFICULTIES, "beyond"] as const;
export type Level = (typeof LEVELS)[number];

export const isDifficulty = (text: string): text is Difficulty =>
  DIFFICULTIES.some((difficulty) => difficulty === text);
