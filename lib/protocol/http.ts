import { z } from "zod";
import { LAYERS } from "../room/board/board";
import { MODES } from "../room/modes";
import { LEVELS } from "../sudoku/difficulty";
import type { Explanation } from "../sudoku/explanation";
import { SIZES } from "../sudoku/rules";
import { SEARCH_STATUSES } from "../sudoku/strategy";
import { TYPO_KINDS } from "../sudoku/typo";
import type { Phrase } from "../words/words";
import { cell, difficulty, digit, technique } from "./fields";

/* The HTTP API's answers. They make its OpenAPI document, and the pages' types. */

const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
const grid = z.string().describe("A character for each cell, row by row, with . for an empty one");
const rules = z.object({
  size: z.literal(SIZES),
  regions: list(z.int()).describe("Each cell's box or region, from 0"),
  diagonals: z.boolean(),
  cages: list(z.object({ cells: list(cell), sum: z.int().describe("0 if it shows none") })),
});
const level = z.enum(LEVELS);
const candidate = z.object({ cell, digit });
const avatar = z.string().optional().describe("An emoji");
/** Either true or absent. */
const flag = z.literal(true).optional();

const share = z
  .number()
  .optional()
  .describe("With a handicap: the share of the effort that it left");

/** An ICU message and its values, which may be further phrases or lists. */
const phraseSchema = z.object({
  id: z.string(),
  values: z.record(z.string(), z.unknown()).optional(),
}) as z.ZodType<Phrase>;

export const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    forPlayers: z.string().optional(),
    phrase: phraseSchema.optional(),
    retryAfterMs: z.number().optional(),
  }),
});
export const emptySchema = z.object({});

export const sessionSchema = z.object({
  player: z.object({ id: z.string(), name: z.string(), avatar }),
  token: z.string(),
  site: z.string().describe("Tells this site from any other at the same address"),
  nameReplacedAt: z.number().optional().describe("When the operator gave them this name"),
  unnamed: flag.describe("The name is one that Seedoku made up"),
  /** What strangers see instead, if the name is taken for a rude one. */
  publicName: z.string().optional(),
});
export type SessionResponse = z.infer<typeof sessionSchema>;
export type Session = Pick<SessionResponse, "player" | "token">;

export const transferSchema = z.object({ code: z.string(), expiresAt: z.number() });
export type Transfer = z.infer<typeof transferSchema>;

const dataCountsSchema = z.object({
  games: z.int(),
  days: z.int().describe("Those on which a daily was solved"),
  clubs: z.int(),
  challenges: z.int(),
  answers: z.int().describe("To practice positions"),
  rooms: z.int().describe("Those shared with friends, in which no game was played"),
});
export type DataCounts = z.infer<typeof dataCountsSchema>;

export const meSchema = z.object({
  holdings: dataCountsSchema,
  recoveryKeyMadeAt: z.number().nullable(),
  devices: list(
    z.object({
      id: z.string(),
      label: z.string().nullable(),
      seenAt: z.number().nullable(),
      current: z.boolean(),
    }),
  ),
});
export type Me = z.infer<typeof meSchema>;

export const paceSchema = z.object({
  pace: z.number().describe("My time as a multiple of a casual player's"),
  solves: z.int().describe("How many it is learnt from. With none, it is a casual player's"),
  expected: list(z.object({ difficulty, timeMs: z.number() })),
});
export type Pace = z.infer<typeof paceSchema>;

export const weeksSchema = z.object({
  weeks: list(
    z.object({
      monday: z.string(),
      pace: z.number().describe("As it stood at the week's end"),
      times: list(
        z.object({ difficulty, solves: z.int(), timeMs: z.number().describe("The median") }),
      ),
    }),
  ),
});
export type Weeks = z.infer<typeof weeksSchema>;

export const roomSchema = z.object({ room: z.string() });

export const puzzleSchema = z.object({ seed: z.string(), difficulty, givens: grid, rules });
export type SeededPuzzle = z.infer<typeof puzzleSchema>;

export const solvedSchema = z.object({
  status: z.enum(["unique", "none", "many"]),
  solution: grid.optional(),
});

export const gradeSchema = z.object({
  rating: z.number(),
  difficulty: level,
  technique: z.string(),
  techniqueId: technique.optional(),
  effort: z.number(),
});
export type GradeResponse = z.infer<typeof gradeSchema>;

export const diagnosisSchema = z.object({
  status: z.enum(["unique", "conflict", "none", "many"]),
  cells: list(cell),
  /** The givens that may be mistyped, the likeliest first. */
  typos: list(cell),
  /** The likeliest slip. Where moving digits mends it, `mended` is the one way that fits; or else `choices` has several. */
  slip: z
    .object({
      kind: z.enum(TYPO_KINDS),
      cells: list(cell),
      mended: z.string().optional(),
      choices: list(z.string()).optional(),
    })
    .optional(),
  grade: gradeSchema.optional(),
  /** It has many solutions, but exactly one as a diagonal sudoku. */
  isDiagonal: z.literal(true).optional(),
});
export type DiagnoseResponse = z.infer<typeof diagnosisSchema>;

const explanation = z.object({
  technique: z.string(),
  techniqueId: technique.nullable(),
  where: z.string(),
  reason: z.string(),
  conclusion: z.string(),
  phrases: z.object({
    where: phraseSchema,
    reason: z.array(phraseSchema).readonly(),
    conclusion: z.array(phraseSchema).readonly(),
  }),
  houses: list(z.int()).describe(
    "Rows from 0, then columns, then boxes: on a 9×9 grid, 0 to 8, 9 to 17 and 18 to 26. Diagonals are 27 and 28",
  ),
  area: list(cell).optional().describe("Cells to outline, such as a cage"),
  sums: z.object({ whole: z.int(), rest: z.int(), working: z.string().optional() }).optional(),
  pattern: list(candidate),
  linked: z.boolean(),
  links: list(z.object({ from: candidate, to: candidate, strong: z.boolean() })).optional(),
  eliminate: list(candidate),
  place: candidate.nullable(),
}) satisfies z.ZodType<Explanation>;

export const explainedSchema = z.object({ steps: list(explanation) });

export const practiceSchema = z.object({
  grid,
  rules,
  candidates: list(z.int()).describe("For each cell, nine bits of which the lowest stands for 1"),
  places: z.boolean().describe("The answer is a digit to place, and not a candidate to remove"),
  example: explanation.optional().describe("The step itself, for the seed example alone"),
});
export type Practice = z.infer<typeof practiceSchema>;

const progress = z.object({
  technique,
  run: z.int().describe("Right first answers in a row"),
  mastered: z.boolean(),
});
export const verdictSchema = z.object({
  right: z.boolean(),
  why: z.string(),
  phrase: phraseSchema.optional(),
  step: explanation.optional(),
  progress,
});
export const learningSchema = z.object({ techniques: list(progress) });
export type Learning = z.infer<typeof learningSchema>;

export const coachSchema = z.object({
  games: z.int().describe("How many were looked at"),
  costs: list(z.object({ technique, stalls: z.int(), ms: z.number() })).describe("Longest first"),
});
export type CoachResponse = z.infer<typeof coachSchema>;

const traceSteps = list(z.object({ cell, digit: z.int(), options: z.int() }));
const searchState = z.object({
  moves: z.int().describe("Digits tried, and digits taken back"),
  tried: z.int(),
  guesses: z.int(),
  path: traceSteps.describe("The tries that are on the board, in order"),
});

export const traceSchema = z.object({
  steps: traceSteps,
  solved: z.boolean().describe("Whether the steps end in the solution"),
  start: searchState.optional().describe("With `from`: the search before the first of the steps"),
  end: searchState
    .extend({
      status: z
        .enum(SEARCH_STATUSES)
        .describe("While it is searching, ask again to take it further"),
      settled: z.int().describe("How many of the path's first digits are right"),
    })
    .optional()
    .describe("With `from`: the furthest that the search has got"),
});

export const convertedSchema = z.object({
  puzzles: list(z.string()).describe(
    "Each as a line, or as an f-puzzles link if it has other rules",
  ),
  errors: list(z.object({ line: z.int(), message: z.string() })),
  text: z.string(),
});

export const RESULT_STATUSES = [
  "ranked",
  "helped",
  "late",
  "flagged",
  "hidden",
  "second",
  "barred",
] as const;
export type ResultStatus = (typeof RESULT_STATUSES)[number];
const status = z.enum(RESULT_STATUSES);

export const leaderboardSchema = z.object({
  date: z.string(),
  total: z.int(),
  entries: list(
    z.object({
      rank: z.int(),
      name: z.string(),
      avatar,
      nth: z.int().optional().describe("From 2, where faster rows have the same name"),
      timeMs: z.number(),
      me: flag,
    }),
  ),
  me: z
    .object({
      status,
      timeMs: z.number(),
      helped: flag,
      rank: z.int().nullable(),
      percentile: z.int().nullable().describe("The share of the others who were slower"),
    })
    .optional(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

export const histogramSchema = z.object({
  bucketMs: z.int(),
  counts: list(z.int()).describe("The last bucket holds all slower times too"),
});
export type Histogram = z.infer<typeof histogramSchema>;

export const dailySchema = z.object({
  today: z.string(),
  now: z.number(),
  endsAt: z.number(),
  timeZone: z.string(),
  streak: z.int(),
  results: list(z.object({ date: z.string(), difficulty, timeMs: z.number(), status })),
  unsolved: list(
    z.object({
      date: z.string(),
      difficulty,
      gaveUp: z.boolean(),
      inTime: z.boolean().describe("Finishing it now would count for its day"),
    }),
  ).describe("My attempts that have no result"),
  barred: flag,
  inPlay: list(z.object({ date: z.string(), difficulty })).describe(
    "The puzzles that can still be ranked, whose replays are closed",
  ),
});
export type Daily = z.infer<typeof dailySchema>;

const people = z.object({
  named: list(z.object({ name: z.string(), avatar })).describe("The first few"),
  total: z.int(),
});
export type People = z.infer<typeof people>;
const pattern = z
  .string()
  .describe(
    "A character for each cell: . is empty, g given, x filled in, and n filled in since I looked",
  );

const game = z.object({
  others: people.optional().describe("In a shared room, or the challenger"),
  inTeam: z.literal(true).optional(),
  pattern: pattern.optional().describe("Of an unfinished game"),
  roundOpen: flag.describe("Its rivals are still racing, so it has no review yet"),
  as: z
    .string()
    .optional()
    .describe("After a merge its room opens another game. Give this to see its review"),
  room: z.string(),
  mode: z.enum(MODES),
  round: z.int(),
  difficulty: level,
  seed: z.string().nullable(),
  startedAt: z.number(),
  timeMs: z.number().nullable(),
  helped: z.boolean(),
  share,
});
export const gamesSchema = z.object({
  unfinished: list(game),
  finished: list(game),
  putAway: list(game),
  totals: z.object({ unfinished: z.int(), finished: z.int(), putAway: z.int() }),
  bests: list(z.object({ difficulty: level, timeMs: z.number() })),
});
export type Games = z.infer<typeof gamesSchema>;

const news = z.object({
  cells: list(cell).describe("Those that others have filled in"),
  messages: list(z.int()).describe("The seq of each chat line by others"),
  finished: flag.describe("They solved a grid, which may be an earlier round's"),
  by: people,
});
export type News = z.infer<typeof news>;

export const missedSchema = news.extend({
  round: z.int(),
  until: z.number().describe("When I came back"),
});
export type Missed = z.infer<typeof missedSchema>;

const waitingItem = z.object({
  kind: z
    .enum(["grid", "race", "challenge", "game"])
    .describe(
      "A shared grid, a race that is gathering, my challenge that was taken, or my own unfinished game",
    ),
  room: z.string(),
  mode: z.enum(MODES),
  difficulty: level,
  others: people,
  pattern,
  club: z.string().optional().describe("The name of the club whose room it is"),
  solved: flag,
  news: news.optional().describe("Of a grid, since I looked"),
  times: z
    .object({ mineMs: z.number(), theirsMs: z.number().nullable() })
    .optional()
    .describe("Of a challenge, and of its latest attempt"),
});
export type WaitingItem = z.infer<typeof waitingItem>;
export const waitingSchema = z.object({
  items: list(waitingItem).describe("The most pressing first"),
});

const team = z.int().optional().describe("From 1");

export const resultsSchema = z.object({
  competitions: list(
    z.object({
      firstRound: z.int(),
      lastRound: z.int(),
      standings: list(
        z.object({
          rank: z.int(),
          champion: flag,
          team,
          names: list(z.string()).describe("A player, or a team's players"),
          score: z.int(),
          totalMs: z.number().describe("Without the final. An unfinished round counts whole"),
        }),
      ),
    }),
  ),
  rows: list(
    z.object({
      difficulty: level,
      final: flag,
      team,
      round: z.int(),
      name: z.string(),
      place: z.int().nullable(),
      timeMs: z.number().nullable().describe("Of a finish before the round's end"),
      right: z.int(),
      wrong: z.int(),
      toFind: z.int(),
      gaveUp: z.boolean(),
      share: z.number(),
      headStartMs: z.number(),
      helped: z.boolean(),
      points: z.int(),
      wins: z.int(),
      score: z.int().describe("After this round"),
    }),
  ),
});
export type RoomResults = z.infer<typeof resultsSchema>;

export const pupilsSchema = z.object({
  round: z.int(),
  pupils: list(
    z.object({
      id: z.string(),
      givens: grid,
      grid,
      notes: list(z.int()).describe("Each cell's notes, with a bit for each digit"),
      mistakes: list(cell),
      idleMs: z.number().describe("Since their last move"),
      isStuck: z.boolean(),
      step: explanation
        .nullable()
        .describe("For one who is stuck with no mistake, the easiest step"),
    }),
  ).describe("Those who are still solving"),
});
export type Pupils = z.infer<typeof pupilsSchema>;

export const reviewSchema = z.object({
  round: z.int(),
  final: flag,
  seed: z.string().nullable(),
  difficulty: level,
  givens: grid,
  rules,
  durationMs: z.number(),
  players: list(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar,
      seat: z.int(),
      team,
      timeMs: z.number().nullable(),
      headStartMs: z.number(),
      share,
      computer: flag,
      late: flag.describe("Finished after the round's end, unscored"),
      place: z.int().nullable(),
      digits: z
        .int()
        .optional()
        .describe("For a place won on digits: the right ones less the wrong ones"),
      helped: z.boolean(),
      gaveUp: z.boolean(),
      offline: z.boolean().describe("The time is the word of a device that was cut off"),
    }),
  ),
  ghost: z
    .object({
      name: z.string(),
      avatar,
      timeMs: z.number(),
      helped: z.boolean(),
      marks: list(z.tuple([z.number(), cell, z.boolean()]).readonly()).describe(
        "When a cell was filled or emptied",
      ),
    })
    .optional(),
  boards: list(
    z.object({
      owner: z.string().describe("A player's id, shared, or team-N"),
      givens: grid.optional().describe("With a handicap: this board's own"),
      strokes: list(
        z.object({ ms: z.number(), member: z.string(), cell, digit: z.int(), seat: z.int() }),
      ),
      notes: list(z.tuple([z.number(), z.enum(LAYERS), cell, z.int()]).readonly()).describe(
        "When a cell's marks or colours changed, and to what",
      ),
      stalls: list(
        z.object({
          fromMs: z.number(),
          toMs: z.number(),
          mistakes: list(cell),
          step: explanation.nullable(),
        }),
      ),
    }),
  ),
});
export type Review = z.infer<typeof reviewSchema>;

export const challengeSchema = z.object({
  id: z.string(),
  room: z.string(),
  name: z.string(),
  avatar,
  timeMs: z.number(),
  helped: flag,
  repeat: flag.describe("They had solved the puzzle before"),
  mine: z.boolean(),
  attempts: list(
    z.object({
      name: z.string(),
      avatar,
      timeMs: z.number().nullable(),
      helped: flag,
      repeat: flag,
      me: z.boolean(),
    }),
  ),
});
export type Challenge = z.infer<typeof challengeSchema>;
export const challengesSchema = z.object({ challenges: list(challengeSchema) });

const clubSummary = z.object({
  id: z.string(),
  name: z.string(),
  race: z.string().optional().describe("The room of a race that is open for its members"),
});
const standing = z
  .object({ place: z.int(), of: z.int() })
  .describe("Among its ranked times on the day and difficulty asked for");
export const clubsSchema = z.object({
  clubs: list(clubSummary.extend({ standing: standing.optional() })),
});
export type ClubList = z.infer<typeof clubsSchema>;

export const clubSchema = clubSummary.extend({
  role: z.enum(["owner", "member", "stranger"]),
  owner: z.string().optional(),
  removed: flag.describe("A stranger whom the owner has removed"),
  members: list(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar,
      me: z.boolean(),
      todayMs: z.number().nullable(),
      weekDays: z.int(),
      weekMs: z.number(),
      solved: list(z.object({ difficulty, timeMs: z.number(), helped: flag })).describe(
        "That day, at every difficulty",
      ),
    }),
  ).describe("Empty for a stranger"),
});
export type Club = z.infer<typeof clubSchema>;

export const clubWeeksSchema = z.object({
  weeks: list(
    z.object({
      monday: z.string(),
      winners: list(
        z.object({
          difficulty,
          id: z.string(),
          name: z.string(),
          avatar,
          days: z.int(),
          timeMs: z.number(),
        }),
      ),
    }),
  ),
  hasEarlier: z.boolean(),
});
export type ClubWeeks = z.infer<typeof clubWeeksSchema>;
