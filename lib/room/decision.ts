import type { Difficulty } from "../sudoku/difficulty";
import type { EventBody } from "./events";
import { LIMITS } from "./limits";

export const REFUSALS = {
  given: "That digit is part of the puzzle, and can't be changed.",
  overtaken:
    "A friend or another of your devices wrote there meanwhile, so your move was not made.",
  "not-playing": "That can only be done while your round is running.",
  "not-player": "Spectators can't do that. You can play the next round.",
  "not-host": "Only the host can do that.",
  "not-member": "That player is not in this room.",
  "is-owner": "This is their room, and you are only standing in as host.",
  "not-in-lobby": "That can only be done before a round starts.",
  "not-finished": "The round is still going on.",
  "wrong-round": "The next round had already begun.",
  "wrong-mode": "That can't be done in this kind of game.",
  "no-players": "Nobody is here to play.",
  "no-rounds": "Too little is known yet of how fast these players are. Play a round first.",
  "no-lane": "There is no lane for another computer.",
  "is-computer": "That can't be done with a computer.",
  "chat-off": "Chat is off in this room.",
  "no-help": "Hints and checks are off in this race.",
  "would-unrank": "A hint or a check makes this attempt unranked. Send it with unrank to go ahead.",
  "board-limit": `A board takes at most ${LIMITS.movesOnBoard.toLocaleString("en")} moves. Restart it from the ⋮ menu to play on.`,
  "room-full": `A room holds at most ${LIMITS.players} players and ${LIMITS.spectators} spectators.`,
  locked: "The host has locked this room.",
  removed: "The host has removed you from this room.",
  "rate-limited": "That was asked for too often. Wait a little, and ask again.",
  "stale-number": "This client has already used a higher number, and numbers must rise.",
} as const;
export type Refusal = keyof typeof REFUSALS;

/** Stands for a `round` event. The server finds its puzzle, from this seed or else a new one. */
export interface DealRequest {
  readonly type: "deal";
  readonly round: number;
  readonly difficulty: Difficulty;
  readonly seed?: string;
}

export type Decision<Step = EventBody> =
  | { readonly ok: true; readonly events: readonly Step[] }
  | { readonly ok: false; readonly refusal: Refusal };

/** The decision on a command that may open a round. */
export type RoundDecision = Decision<EventBody | DealRequest>;

export const accept = <Step extends EventBody | DealRequest = EventBody>(
  ...events: NoInfer<Step>[]
): { ok: true; events: Step[] } => ({ ok: true, events });
export const refuse = (refusal: Refusal): Decision<never> => ({ ok: false, refusal });
