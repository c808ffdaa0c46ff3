/** What can be said in one tap, by its name on the wire. */
export const REACTIONS = {
  clap: "👏",
  wow: "😮",
  laugh: "😂",
  fire: "🔥",
  thinking: "🤔",
} as const;
export type Reaction = keyof typeof REACTIONS;
