import { z } from "zod";
import { MODES } from "../room/modes";
import { date, difficulty, id } from "./fields";
import { RESULT_STATUSES } from "./http";

const player = z.object({ id: z.string(), name: z.string(), barred: z.boolean() });
const daily = { difficulty, date };
export const lineNumber = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["bar", "unbar", "restore-name"]), player: id }),
  // The server notes what the name `was`, whatever it is told.
  z.object({ type: z.literal("replace-name"), player: id, was: z.string().optional() }),
  z.object({ type: z.enum(["hide-result", "show-result"]), player: id, ...daily }),
  z.object({ type: z.literal("delete-line"), room: z.string(), line: lineNumber }),
  z.object({ type: z.literal("dismiss"), report: id }),
]);
/** A sign-in link is logged like the rest, and has a route of its own since it has an answer. */
const loggedActionSchema = z.discriminatedUnion("type", [
  ...actionSchema.options,
  z.object({ type: z.literal("sign-in-link"), player: id }),
]);
export type Action = z.infer<typeof loggedActionSchema>;
export type ActionRequest = z.infer<typeof actionSchema>;

/** What was reported, as it was then. */
const subjectSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("name"), name: z.string() }),
  z.object({ kind: z.literal("line"), room: z.string(), line: lineNumber, text: z.string() }),
  z.object({ kind: z.literal("time"), ...daily, timeMs: z.number() }),
]);
export type ReportSubject = z.infer<typeof subjectSchema>;

/** All the reports of one thing. */
const reportSchema = z.object({
  id: z.string(),
  player,
  subject: subjectSchema,
  reporters: z.int(),
  latestAt: z.number(),
});
export type Report = z.infer<typeof reportSchema>;

const loggedSchema = z.object({
  number: z.int(),
  player,
  action: loggedActionSchema,
  source: z.enum(["page", "command line", "restore"]),
  takenAt: z.number(),
  /** The action that undoes it, while it is in force. */
  undo: actionSchema.optional(),
});
export type ActionLogEntry = z.infer<typeof loggedSchema>;

export const moderationSchema = z.object({
  reports: z.array(reportSchema),
  log: z.array(loggedSchema),
});

const recordSchema = z.object({
  player,
  results: z.array(z.object({ ...daily, timeMs: z.number(), status: z.enum(RESULT_STATUSES) })),
});
export type PlayerRecord = z.infer<typeof recordSchema>;
export const foundPlayersSchema = z.object({ found: z.array(recordSchema) });

const backupStatusSchema = z.object({
  folder: z.string(),
  lastGoodAt: z.number().nullable(),
  failure: z.string().nullable(),
});
export type BackupStatus = z.infer<typeof backupStatusSchema>;

export const overviewSchema = z.object({
  now: z.object({
    people: z.int(),
    rooms: z.int(),
    fullest: z.array(
      z.object({
        id: z.string(),
        mode: z.enum(MODES),
        difficulty: z.string(),
        people: z.array(z.object({ id: z.string(), name: z.string() })),
      }),
    ),
  }),
  days: z.array(z.object({ date, newPlayers: z.int(), players: z.int(), games: z.int() })),
  database: z.object({
    provider: z.enum(["sqlite", "postgresql"]),
    bytes: z.number(),
    trouble: z.string().nullable(),
  }),
  /** Null if the site makes none. */
  backups: backupStatusSchema.nullable(),
  untrustedProxy: z.string().nullable(),
});
export type Overview = z.infer<typeof overviewSchema>;
