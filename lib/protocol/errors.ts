import type { Refusal } from "../room/decision";
import { type Phrase, say } from "../words/words";

/** Every error code, with its HTTP status. A room's refusals come on top of these. */
export const STATUSES = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "wrong-origin": 403,
  "daily-open": 403,
  "not-found": 404,
  "future-date": 404,
  "wrong-method": 405,
  "out-of-turn": 409,
  outdated: 409,
  "too-large": 413,
  "no-solution": 422,
  "many-solutions": 422,
  "too-hard": 422,
  "rate-limited": 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUSES | Refusal;

export interface WireError {
  readonly code: ErrorCode;
  readonly message: string;
  /** In place of a `message` that is meant for programmers. */
  readonly forPlayers?: string;
  /** The same for a page to put in its own language: an ICU message, and its values. */
  readonly phrase?: Phrase;
  /** The error is temporary: send the same again. */
  readonly retry?: true;
  readonly retryAfterMs?: number;
}

const RETRYABLE: readonly ErrorCode[] = ["out-of-turn", "rate-limited", "unavailable"];

/**
 * An error whose code and message are sent to the caller. One that a player may meet has a phrase, either as
 * its message or beside a message for programmers.
 */
export class Problem extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: string | Phrase,
    readonly forPlayers?: Phrase,
  ) {
    super(say(reason));
  }

  get wire(): WireError {
    const { code, message, reason, forPlayers } = this;
    const worded = forPlayers ?? (typeof reason === "string" ? undefined : reason);
    return {
      code,
      message,
      ...(forPlayers && { forPlayers: say(forPlayers) }),
      ...(worded && { phrase: worded }),
      ...(RETRYABLE.includes(code) && { retry: true }),
    };
  }
}
