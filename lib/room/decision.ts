import type { Difficulty } from "../sudoku/difficulty";
import { phrase } from "../words/words";
import type { EventBody } from "./events";
import { LIMITS } from "./limits";

export const REFUSALS = {
  given: phrase("That digit is part of the puzzle, and can't be changed."),
  "off-grid": phrase("This grid has no such square or digit."),
  overtaken: phrase(
    "A friend or another of your devices wrote there meanwhile, so your move was not made.",
  ),
  "not-playing": phrase("That can only be done while your round is running."),
  "not-player": phrase("Spectators can't do that. You can play the next round."),
  "not-host": phrase("Only the host can do that."),
  "not-member": phrase("That player is not in this room."),
  "is-owner": phrase("This is their room, and you are only standing in as host."),
  "not-in-lobby": phrase("That can only be done before a round starts."),
  "not-finished": phrase("The round is still going on."),
  "wrong-round": phrase("The next round had already begun."),
  "wrong-mode": phrase("That can't be done in this kind of game."),
  "no-players": phrase("Nobody is here to play."),
  "no-rounds": phrase("Too little is known yet of how fast these players are. Play a round first."),
  "no-lane": phrase("There is no lane for another computer."),
  "is-computer": phrase("That can't be done with a computer."),
  "chat-off": phrase("Chat is off in this room."),
  "no-help": phrase("Hints and checks are off in this race."),
  "in-competition": phrase("A competition has no hints, handicaps, chosen seeds or matches."),
  "rounds-played": phrase("More rounds than that have begun already."),
  "in-teams": phrase("A team shares one board, so its players have no handicaps."),
  "no-team": phrase("This race has no such team."),
  "teams-fixed": phrase("In a competition, whoever has played a round stays in their team."),
  "would-unrank": phrase(
    "A hint or a check makes this attempt unranked. Send it with unrank to go ahead.",
  ),
  "board-limit": phrase(
    "A board takes at most {moves, number} moves. Restart it from the ⋮ menu to play on.",
    { moves: LIMITS.movesOnBoard },
  ),
  "room-full": phrase("A room holds at most {players} players and {spectators} spectators.", {
    players: LIMITS.players,
    spectators: LIMITS.spectators,
  }),
  locked: phrase("The host has locked this room."),
  removed: phrase("The host has removed you from this room."),
  "rate-limited": phrase("That was asked for too often. Wait a little, and ask again."),
  "stale-number": phrase("This client has already used a higher number, and numbers must rise."),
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
