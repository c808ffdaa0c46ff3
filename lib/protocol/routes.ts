import { z } from "zod";
import { FORMAT_NAMES } from "../sudoku/notation/write";
import { STRATEGIES } from "../sudoku/strategy";
import {
  avatar,
  cell,
  dailyDifficulty,
  date,
  difficulty,
  digit,
  id,
  name,
  paging,
  roomKey,
  seed,
  technique,
} from "./fields";
import * as http from "./http";
import {
  actionSchema,
  foundPlayersSchema,
  lineNumber,
  moderationSchema,
  overviewSchema,
} from "./operator";

export interface RouteSpec {
  readonly summary: string;
  readonly needsPlayer?: true;
  readonly needsOperator?: true;
  /** The path's parameters together with the query's, or for a POST the body's. */
  readonly input?: z.ZodObject;
  readonly output: z.ZodType;
}

export const NO_INPUT = z.object({});
const withPuzzle = z.object({
  puzzle: z.string().describe("One puzzle, in any form that Seedoku reads"),
});
const daily = z.object({ difficulty: dailyDifficulty, date });
const paged = daily.extend(paging);
const round = z.object({
  room: roomKey,
  round: z.coerce.number().int().min(1).max(1_000_000).optional(),
});

const merge = z
  .boolean()
  .default(false)
  .describe("Merges the caller's current player into that one");

/** The HTTP API. The server's checks, the OpenAPI document and the pages' types all come from this. */
export const API = {
  "POST /api/session": {
    summary:
      "Create a player. With a token, keep that player and optionally change their name or avatar",
    input: z.object({ name: name.optional(), avatar: avatar.optional() }),
    output: http.sessionSchema,
  },
  "GET /api/me": {
    summary: "How much data I have, and my devices",
    needsPlayer: true,
    output: http.meSchema,
  },
  "GET /api/me/games": {
    summary: "A page each of my unfinished, finished and put-away games, and my bests",
    needsPlayer: true,
    input: z.object({ ...paging, limit: paging.limit.unwrap().default(100) }),
    output: http.gamesSchema,
  },
  "POST /api/me/put-away": {
    summary: "Take a game off my unfinished ones, or bring it back",
    needsPlayer: true,
    input: z.object({ room: roomKey, undo: z.boolean().default(false) }),
    output: http.emptySchema,
  },
  "GET /api/me/waiting": {
    summary: "My shared grids, open races, taken challenges and unfinished games",
    needsPlayer: true,
    output: http.waitingSchema,
  },
  "GET /api/me/missed": {
    summary: "What others did in a co-op room while I was last away from it",
    needsPlayer: true,
    input: z.object({ room: roomKey }),
    output: http.missedSchema,
  },
  "GET /api/me/pace": {
    summary: "My pace, and how long each difficulty should take me",
    needsPlayer: true,
    output: http.paceSchema,
  },
  "GET /api/me/weeks": {
    summary: "My times and my pace, week by week",
    needsPlayer: true,
    output: http.weeksSchema,
  },
  "GET /api/me/export": {
    summary: "All that is stored about me",
    needsPlayer: true,
    output: z.looseObject({}),
  },
  "DELETE /api/me": {
    summary: "Delete me and my data, for good",
    needsPlayer: true,
    output: http.emptySchema,
  },
  "POST /api/me/transfer": {
    summary: "A one-time code that signs another device in as me",
    needsPlayer: true,
    output: http.transferSchema,
  },
  "POST /api/session/transfer": {
    summary: "Sign in as the player who made this code",
    input: z.object({ code: z.string(), merge }),
    output: http.sessionSchema,
  },
  "POST /api/me/recovery": {
    summary: "A key that signs any device in as me. It replaces any earlier one",
    needsPlayer: true,
    output: z.object({ key: z.string() }),
  },
  "POST /api/session/recover": {
    summary: "Sign in with a recovery key",
    input: z.object({ key: z.string(), merge }),
    output: http.sessionSchema,
  },
  "POST /api/session/preview": {
    summary: "The player that a recovery key or a code belongs to, without using it",
    input: z.object({ key: z.string().optional(), code: z.string().default("") }),
    output: http.sessionSchema.pick({ player: true }),
  },
  "DELETE /api/me/devices/:id": {
    summary: "Sign one of my devices out",
    needsPlayer: true,
    input: z.object({ id }),
    output: http.emptySchema,
  },
  "POST /api/quick-race": {
    summary: "A race with whoever else is asking, which starts by itself once entered",
    needsPlayer: true,
    input: z.object({ difficulty }),
    output: http.roomSchema,
  },
  "GET /api/puzzles/:difficulty/:seed": {
    summary: "The puzzle that a seed names",
    input: z.object({ difficulty, seed }),
    output: http.puzzleSchema,
  },
  "POST /api/generate": {
    summary: "A puzzle, from a seed or else from a new one",
    input: z.object({ difficulty, seed: seed.optional() }),
    output: http.puzzleSchema,
  },
  "POST /api/solve": {
    summary: "Solve a puzzle",
    input: withPuzzle,
    output: http.solvedSchema,
  },
  "POST /api/grade": {
    summary: "How hard a puzzle is",
    input: withPuzzle,
    output: http.gradeSchema,
  },
  "POST /api/explain": {
    summary: "Solve a puzzle as a person would, step by step",
    input: withPuzzle,
    output: http.explainedSchema,
  },
  "POST /api/trace": {
    summary: "The moves of a depth-first search",
    input: withPuzzle.extend({
      strategy: z.enum(STRATEGIES),
      from: z.int().min(0).optional().describe("Skips so many moves, and adds `start` and `end`"),
    }),
    output: http.traceSchema,
  },
  "POST /api/diagnose": {
    summary: "Grade a puzzle, or show where its typo may be",
    input: withPuzzle.extend({
      overflow: z
        .int()
        .min(0)
        .max(9)
        .optional()
        .describe("An 82nd cell that was typed, or 0 for a blank"),
    }),
    output: http.diagnosisSchema,
  },
  "POST /api/convert": {
    summary: "Read all the puzzles in a text, and write them again",
    input: z.object({ text: z.string(), to: z.enum(FORMAT_NAMES).default("line") }),
    output: http.convertedSchema,
  },
  "GET /api/learn/:technique/:seed": {
    summary: "A position in which a technique is the easiest step",
    input: z.object({ technique, seed }),
    output: http.practiceSchema,
  },
  "POST /api/learn/:technique/:seed": {
    summary: "Answer it; or, with no answer, be shown the step",
    needsPlayer: true,
    input: z.object({ technique, seed, answer: z.object({ cell, digit }).optional() }),
    output: http.verdictSchema,
  },
  "GET /api/me/learning": {
    summary: "The techniques that I have practised or mastered",
    needsPlayer: true,
    output: http.learningSchema,
  },
  "GET /api/me/coach": {
    summary: "The techniques on which I stalled longest in my latest games",
    needsPlayer: true,
    output: http.coachSchema,
  },
  "GET /api/daily": {
    summary: "Today, when it ends, and my results and streak",
    input: z.object({
      from: date.optional().describe("The first day in `results` and `unsolved`"),
      to: date.optional().describe("The last day in them"),
    }),
    output: http.dailySchema,
  },
  "GET /api/daily/:difficulty/:date/leaderboard": {
    summary: "A page of a day's ranked times, and my place",
    input: paged,
    output: http.leaderboardSchema,
  },
  "GET /api/daily/:difficulty/:date/histogram": {
    summary: "How a day's ranked times are spread",
    input: daily,
    output: http.histogramSchema,
  },
  "GET /api/daily/:difficulty/:date/picture": {
    summary: "My solve as a line of emoji, which gives nothing of the puzzle away",
    needsPlayer: true,
    input: daily,
    output: z.object({ picture: z.string() }),
  },
  "POST /api/codes": {
    summary: "The few letters that lead to a race or a co-op room",
    needsPlayer: true,
    input: z.object({ room: roomKey }),
    output: z.object({ code: z.string() }),
  },
  "GET /api/codes/:code": {
    summary: "The room that a code leads to",
    input: z.object({ code: z.string() }),
    output: http.roomSchema,
  },
  "GET /api/review": {
    summary: "A finished round's replay and longest stalls",
    needsPlayer: true,
    input: round.extend({ as: id.optional() }),
    output: http.reviewSchema,
  },
  "GET /api/results": {
    summary: "Everyone's result in each of a room's finished races",
    needsPlayer: true,
    input: z.object({ room: roomKey }),
    output: http.resultsSchema,
  },
  "GET /api/pupils": {
    summary: "Every unfinished board, for the owner of a supervised race",
    needsPlayer: true,
    input: z.object({ room: roomKey }),
    output: http.pupilsSchema,
  },
  "POST /api/challenges": {
    summary: "Make my finished solve a ghost for others to race",
    needsPlayer: true,
    input: round,
    output: http.challengeSchema,
  },
  "GET /api/challenges": {
    summary: "My latest challenges",
    needsPlayer: true,
    output: http.challengesSchema,
  },
  "GET /api/challenges/:id": {
    summary: "A challenge, and how others did",
    input: z.object({ id }),
    output: http.challengeSchema,
  },
  "GET /api/clubs": {
    summary: "My clubs; with a difficulty, my place in each on a day",
    needsPlayer: true,
    input: z.object({ difficulty: difficulty.optional(), date: date.default("today") }),
    output: http.clubsSchema,
  },
  "POST /api/clubs": {
    summary: "Create a club",
    needsPlayer: true,
    input: z.object({ name }),
    output: http.clubSchema.pick({ id: true, name: true }),
  },
  "GET /api/clubs/:id": {
    summary: "A club's times for a day and its week",
    needsPlayer: true,
    input: z.object({
      id,
      difficulty: difficulty.default("medium"),
      date: date.default("today"),
    }),
    output: http.clubSchema,
  },
  "POST /api/clubs/:id": {
    summary: "As its owner, rename a club or hand it on",
    needsPlayer: true,
    input: z.object({ id, name: name.optional(), owner: id.optional() }),
    output: http.emptySchema,
  },
  "GET /api/clubs/:id/weeks": {
    summary: "A club's winners in the weeks before a day's",
    needsPlayer: true,
    input: z.object({ id, before: date.default("today") }),
    output: http.clubWeeksSchema,
  },
  "POST /api/clubs/:id/race": {
    summary: "The race that is open for a club's members, or else a new one",
    needsPlayer: true,
    input: z.object({ id, difficulty }),
    output: http.roomSchema,
  },
  "POST /api/clubs/:id/grid": {
    summary: "The club's standing co-op room. The first to ask chooses its first difficulty",
    needsPlayer: true,
    input: z.object({ id, difficulty }),
    output: http.roomSchema,
  },
  "POST /api/clubs/:id/members": {
    summary: "Join a club",
    needsPlayer: true,
    input: z.object({ id }),
    output: http.emptySchema,
  },
  "DELETE /api/clubs/:id/members/:member": {
    summary: "Leave a club, or as its owner remove a member",
    needsPlayer: true,
    input: z.object({ id, member: id }),
    output: http.emptySchema,
  },
  "POST /api/reports/room": {
    summary: "Report the name of somebody in a room that I have been in, or a chat line of theirs",
    needsPlayer: true,
    input: z.object({
      room: roomKey,
      member: id,
      line: lineNumber.optional().describe("The seq of its event"),
    }),
    output: http.emptySchema,
  },
  "POST /api/reports/leaderboard": {
    summary: "Report the name or the time in a leaderboard's row",
    needsPlayer: true,
    input: daily.extend({ kind: z.enum(["name", "time"]), name: z.string(), timeMs: z.number() }),
    output: http.emptySchema,
  },
  "POST /api/operator/session": {
    summary: "Use up a link from `seedoku admin-link`",
    input: z.object({ key: z.string() }),
    output: http.emptySchema,
  },
  "DELETE /api/operator/session": {
    summary: "Sign the operator out, on every device",
    needsOperator: true,
    output: http.emptySchema,
  },
  "GET /api/operator/overview": {
    summary: "Who is playing, players and games by day, and the database",
    needsOperator: true,
    output: overviewSchema,
  },
  "GET /api/operator/moderation": {
    summary: "Open reports, and the latest actions",
    needsOperator: true,
    output: moderationSchema,
  },
  "GET /api/operator/players": {
    summary: "The players with a name or an id",
    needsOperator: true,
    input: z.object({ who: name }),
    output: foundPlayersSchema,
  },
  "POST /api/operator/sign-in-link": {
    summary: "Make a one-time link that signs a device in as a player",
    needsOperator: true,
    input: z.object({ player: id }),
    output: z.object({ path: z.string() }),
  },
  "POST /api/operator/actions": {
    summary: "Do something about a player or a report",
    needsOperator: true,
    input: z.object({ action: actionSchema }),
    output: http.emptySchema,
  },
  "GET /api/openapi.json": {
    summary: "This API, in OpenAPI",
    output: z.looseObject({}),
  },
} as const satisfies Record<string, RouteSpec>;

export type RouteName = keyof typeof API;
type SchemaOf<Name extends RouteName> = (typeof API)[Name] extends { input: infer Schema }
  ? Schema
  : typeof NO_INPUT;
/** What a caller sends, and what the server's checks make of it. */
export type InputOf<Name extends RouteName> = z.input<SchemaOf<Name>>;
export type ParsedInputOf<Name extends RouteName> = z.output<SchemaOf<Name>>;
export type ResponseOf<Name extends RouteName> = z.output<(typeof API)[Name]["output"]>;
