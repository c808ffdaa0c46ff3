import { z } from "zod";
import { isDay } from "../basics/dates";
import type { Result } from "../basics/result";
import { parseKey } from "../links/key";
import { normaliseSeed } from "../links/seed";
import { AVATARS } from "../room/avatars";
import { DAILY_DIFFICULTIES } from "../room/daily";
import { LIMITS } from "../room/limits";
import { DIFFICULTIES } from "../sudoku/difficulty";
import { TECHNIQUES } from "../sudoku/technique";
import { cleanName, cleanText } from "../words/text";
import { type Phrase, phrase, say } from "../words/words";
import { Problem } from "./errors";

/** A string that one of our own parsers has to accept. */
const parsedBy = <Value>(parse: (text: string) => Result<Value, Phrase>) =>
  z.string().transform((text, context): Value => {
    const result = parse(text);
    if (result.ok) return result.value;
    context.addIssue({ code: "custom", message: say(result.error), params: result.error });
    return z.NEVER;
  });

export const cell = z.int().min(0).max(80);
export const digit = z.int().min(1).max(9);
export const difficulty = z.enum(DIFFICULTIES);
export const dailyDifficulty = z.enum(DAILY_DIFFICULTIES);
export const technique = z.enum(TECHNIQUES);
export const id = z
  .string()
  .regex(/^[\w-]{1,64}$/, "An id is 1 to 64 letters, digits, hyphens or underscores.");
export const date = z
  .string()
  .refine(
    (text) => text === "today" || isDay(text),
    "A date is written like 2026-12-25, or as today.",
  );
export const seed = parsedBy(normaliseSeed);
export const roomKey = parsedBy(parseKey);
export const name = parsedBy((text) => cleanName(text, LIMITS.nameLength, LIMITS.nameBytes));
export const avatar = z.enum(Object.values(AVATARS));
export const chatLine = parsedBy((text) => cleanText(text, "chat", LIMITS.chatLength));

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return issue.path.length === 0
    ? issue.message
    : `${issue.path.map(String).join(".")}: ${issue.message}`;
}

/** Our own parsers' messages are fit for players. Zod's are not. */
export function invalid(error: z.ZodError): Problem {
  const [issue] = error.issues;
  const forPlayers =
    (issue.code === "custom" ? (issue.params as Phrase | undefined) : undefined) ??
    phrase("That link or code is not right. It may have been cut short.");
  return new Problem("invalid", describeIssue(error), forPlayers);
}

export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw invalid(parsed.error);
  return parsed.data;
}

export const paging = {
  offset: z.coerce.number().int().min(0).max(100_000_000).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(50),
};
