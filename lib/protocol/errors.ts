import { pluralise } from "../basics/format";
import type { Refusal } from "../room/decision";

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
  /** The error is temporary: send the same again. */
  readonly retry?: true;
  readonly retryAfterMs?: number;
}

const RETRYABLE: readonly ErrorCode[] = ["out-of-turn", "rate-limited", "unavailable"];

/** An error whose code and message are sent to the caller. */
export class Problem extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly forPlayers?: string,
  ) {
    super(message);
  }

  get wire(): WireError {
    const { code, message, forPlayers } = this;
    return {
      code,
      message,
      ...(forPlayers && { forPlayers }),
      ...(RETRYABLE.includes(code) && { retry: true }),
    };
  }
}

export class RateLimited extends Problem {
  constructor(
    limit: string,
    readonly retryAfterMs: number,
  ) {
    const seconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
    const wait =
      seconds < 90 ? pluralise(seconds, "second") : pluralise(Math.ceil(seconds / 60), "minute");
    super("rate-limited", `The limit is ${limit}. Try again in ${wait}.`);
  }

  override get wire(): WireError {
    return { ...super.wire, retryAfterMs: this.retryAfterMs };
  }
}
