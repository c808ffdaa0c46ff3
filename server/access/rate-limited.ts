import { Problem, type WireError } from "@/lib/protocol/errors";
import { phrase, type Phrase, say } from "@/lib/words/words";

function waitOf(ms: number): Phrase {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  return seconds < 90
    ? phrase("Try again in {seconds, plural, one {# second} other {# seconds}}.", { seconds })
    : phrase("Try again in {minutes, plural, one {# minute} other {# minutes}}.", {
        minutes: Math.ceil(seconds / 60),
      });
}

export class RateLimited extends Problem {
  constructor(
    limit: string,
    readonly retryAfterMs: number,
  ) {
    const tryAgain = waitOf(retryAfterMs);
    super(
      "rate-limited",
      `The limit is ${limit}. ${say(tryAgain)}`,
      phrase("That was asked for too often. {tryAgain}", { tryAgain }),
    );
  }

  override get wire(): WireError {
    return { ...super.wire, retryAfterMs: this.retryAfterMs };
  }
}
