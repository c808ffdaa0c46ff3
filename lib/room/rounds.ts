import type { Instant } from "../basics/time";
import type { Difficulty } from "../sudoku/difficulty";
import { isAtMoveLimit } from "./board/moves";
import { accept, type Decision, refuse, type RoundDecision } from "./decision";
import type { EventBody } from "./events";
import { isGone } from "./members/presence";
import { nextPlayers, reseat } from "./members/seating";
import { modeOf } from "./modes";
import { championOf } from "./race/champion";
import { advanceCompetition, nextScheduled } from "./race/competition";
import { humansAmong } from "./race/computers";
import { assessPlayers, type WorkByPuzzle } from "./race/levelling";
import {} from "./race/places";
import { teamsByPlayer } from "./race/teams";
import { isDone, isFinal, playersOf, sameDifficulty, type Member, type Room } from "./room";
import { COUNTDOWN_MS } from "./time/clock";

/** For this long after the first finish, only the host can end the round. */
const FINISH_WAIT_MS = 5 * 60_000;

/** A mode with no lobby starts as soon as its round is dealt. */
export const startIfImmediate = (room: Room, now: Instant): EventBody[] =>
  modeOf(room).start === "at-once" ? [{ type: "start", startsAt: now, ranked: false }] : [];

export function startRound(room: Room, now: Instant, isRanked: () => boolean): RoundDecision {
  if (room.startsAt !== null) return refuse("not-in-lobby");
  if (modeOf(room).start === "on-request")
    return accept({ type: "start", startsAt: now, ranked: isRanked() });
  const countdown = startCountdown(room, nextPlayers(room, now), now);
  // Later rounds are a surprise anyway, unless a seed was chosen before a competition began.
  const isRedrawn =
    room.options.rounds === null ? room.options.surprise && room.round === 1 : !room.isSurprise;
  return countdown.ok && isRedrawn
    ? accept(
        { type: "deal", round: room.round, difficulty: sameDifficulty(room) },
        ...countdown.events,
      )
    : countdown;
}

export function startCountdown(room: Room, players: readonly Member[], now: Instant): Decision {
  if ((isFinal(room) ? players : humansAmong(players)).length === 0) return refuse("no-players");
  const startsAt = now + COUNTDOWN_MS + Math.max(...players.map(({ headStartMs }) => headStartMs));
  const headStarts = Object.fromEntries(players.map(({ id, headStartMs }) => [id, headStartMs]));
  const { limitMs } = room.options;
  return accept(...reseat(room, players), {
    type: "start",
    ...(room.options.gentle && { gentle: true }),
    startsAt,
    endsAt: limitMs === null ? undefined : startsAt + limitMs,
    ranked: false,
    headStarts,
    ...(room.options.teams !== null && { teams: teamsByPlayer(players) }),
    ...(isFinal(room) && { final: true }),
  });
}

export const mayPractise = (room: Room): boolean =>
  modeOf(room).puzzle === "day" && room.members.some(({ gaveUp }) => gaveUp);

export function rematch(
  room: Room,
  now: Instant,
  works: WorkByPuzzle = new Map(),
  difficulty: Difficulty = nextScheduled(room) ?? sameDifficulty(room),
): RoundDecision {
  if (mayPractise(room)) {
    const { round, seed, givens, rules } = room;
    return accept({
      type: "round",
      round: round + 1,
      seed,
      difficulty: room.difficulty,
      givens,
      rules,
    });
  }
  if (modeOf(room).puzzle !== "seed") return refuse("wrong-mode");
  if (room.endedAt === null) return refuse("not-finished");
  const newMatch: EventBody[] = championOf(room) ? [{ type: "match" }] : [];
  return accept(
    { type: "deal", round: room.round + 1, difficulty },
    ...assessPlayers(room, works),
    ...(room.options.rounds === null ? newMatch : advanceCompetition(room)),
    ...reseat(room, nextPlayers(room, now)),
    ...startIfImmediate(room, now),
  );
}

/** A team has no lobby, so its puzzle can be changed until somebody has written on the board. */
export const mayDeal = (room: Room): boolean =>
  modeOf(room).isOneTeam ? Object.keys(room.boards).length === 0 : room.startsAt === null;

/** The host picks the coming round's puzzle. */
export function deal(
  room: Room,
  now: Instant,
  difficulty: Difficulty,
  seed: string | undefined,
): RoundDecision {
  if (!mayDeal(room)) return refuse("not-in-lobby");
  if (seed !== undefined && room.options.rounds !== null) return refuse("in-competition");
  // Moves may be on their way for a round that has begun, and must not land on another puzzle.
  const round = room.startsAt === null ? room.round : room.round + 1;
  const options: EventBody[] =
    room.options.surprise && seed !== undefined
      ? [{ type: "options", options: { ...room.options, surprise: false } }]
      : [];
  return accept(
    { type: "deal", round, difficulty, seed },
    ...options,
    ...startIfImmediate(room, now),
  );
}

/** The host may call a round off. So may anyone who is done, once waiting is no use: in a competition, only a stand-in. */
export function mayEnd(room: Room, member: Member, now: Instant): boolean {
  const { isHosted, canGiveUp } = modeOf(room);
  const [isHost, isCompetition] = [member.id === room.host, room.options.rounds !== null];
  if (isHosted && isHost && (!isCompetition || member.id === room.owner)) return true;
  if (room.options.hostDecides || (isCompetition && !isHost)) return false;
  // Where nobody can give up, this is the way to leave a board that takes no more moves.
  if (!canGiveUp && member.role === "player" && isAtMoveLimit(room, member)) return true;
  const players = humansAmong(playersOf(room));
  const isOverdue = room.members.some(
    ({ finish }) => finish !== null && now - finish.at >= FINISH_WAIT_MS,
  );
  const nobodyIsLeft = players.every((player) => isDone(player) || isGone(player, now));
  return isHosted && isDone(member) && (isOverdue || nobodyIsLeft);
}

export const onlyHostGoesOn = ({ options }: Room): boolean =>
  options.hostDecides || options.rounds !== null;
