import { type ErrorCode, Problem, type WireError } from "../protocol/errors";
import { REFUSALS } from "../room/decision";
import { language, type Phrase, phrase, say } from "../words/words";

const TRY_AGAIN = phrase("That didn’t work just now. Try again.");

/** For an error with no phrase of its own. */
const BY_CODE: Partial<Record<ErrorCode, Phrase>> = {
  ...REFUSALS,
  unauthenticated: phrase(
    "This device is no longer signed in. Reload the page to play as a new guest.",
  ),
  "wrong-origin": phrase(
    "This site isn’t set up for the address that you opened. Tell whoever runs it.",
  ),
  "too-large": phrase("That is too long."),
  "would-unrank": phrase(
    "Help would take this attempt off the leaderboard. Ask again to go ahead.",
  ),
  "out-of-turn": TRY_AGAIN,
  "stale-number": TRY_AGAIN,
  "wrong-method": TRY_AGAIN,
  internal: TRY_AGAIN,
};

/** The operator's errors have only their English message. */
const reasonFor = (error: WireError): Phrase | string =>
  error.phrase ?? BY_CODE[error.code] ?? (language() === "en" ? error.message : TRY_AGAIN);

export const messageForPlayer = (error: WireError): string => say(reasonFor(error));

export const problemFrom = (error: WireError): Problem => new Problem(error.code, reasonFor(error));
