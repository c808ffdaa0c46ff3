import { type ErrorCode, Problem, type WireError } from "../protocol/errors";

const TRY_AGAIN = "That didn’t work just now. Try again.";

/** For the errors whose own messages are meant for programmers. */
const FOR_PLAYERS: Partial<Record<ErrorCode, string>> = {
  unauthenticated: "This device is no longer signed in. Reload the page to play as a new guest.",
  "wrong-origin": "This site isn’t set up for the address that you opened. Tell whoever runs it.",
  "too-large": "That is too long.",
  "would-unrank": "Help would take this attempt off the leaderboard. Ask again to go ahead.",
  "out-of-turn": TRY_AGAIN,
  "stale-number": TRY_AGAIN,
  "wrong-method": TRY_AGAIN,
  internal: TRY_AGAIN,
};

export const messageForPlayer = ({ code, message, forPlayers }: WireError): string =>
  forPlayers ?? FOR_PLAYERS[code] ?? message;

export const problemFrom = (error: WireError): Problem =>
  new Problem(error.code, messageForPlayer(error));
