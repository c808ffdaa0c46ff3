import type { Instant } from "../basics/time";
import type { Difficulty } from "../sudoku/difficulty";
import { COUNTDOWN_MS } from "./clock";
import { peopleAmong } from "./computers";
import { accept, type Decision, refuse } from "./decision";
import type { EventBody } from "./events";
import { assess, type Works } from "./levelling";
import { championOf } from "./match";
import { rulesOf } from "./modes";
import { isBoardSpent } from "./moves";
import { isGone } from "./presence";
import { isDone, type Member, playersOf, type Room } from "./room";
import { nextPlayers, reseat } from "./seating";

/** How long after the first finish the others are sure to be left to go on. */
const PATIENCE_MS = 5 * 60_000;

export const sameDifficulty = ({ difficulty }: Room): Difficulty =>
  difficulty === "beyond" ? "master" : difficulty;

export function startRound(room: Room, now: Instant, isRanked: () => boolean): Decision {
  if (room.startsAt !== null) return refuse("not-in-lobby");
  if (rulesOf(room).start === "on-request")
    return accept({ type: "start", startsAt: now, ranked: isRanked() });
  return countDown(room, nextPlayers(room, now), now);
}

export function countDown(room: Room, players: readonly Member[], now: Instant): Decision {
  if (peopleAmong(players).length === 0) return refuse("no-players");
  const startsAt = now + COUNTDOWN_MS + Math.max(...players.map(({ headStartMs }) => headStartMs));
  const headStarts = Object.fromEntries(players.map(({ id, headStartMs }) => [id, headStartMs]));
  const { limitMs } = room.options;
  const started = accept(...reseat(room, players), {
    type: "start",
    startsAt,
    endsAt: limitMs === null ? undefined : startsAt + limitMs,
    ranked: false,
    headStarts,
  });
  // Later rounds are a surprise anyway.
  return room.options.surprise && room.round === 1
    ? { ...started, deal: { round: 1, difficulty: sameDifficulty(room) } }
    : started;
}

/** A daily that was given up can be played again, unranked. */
export const mayPractise = (room: Room): boolean =>
  rulesOf(room).puzzle === "day" && room.members.some(({ gaveUp }) => gaveUp);

export function rematch(
  room: Room,
  now: Instant,
  works: Works = new Map(),
  difficulty: Difficulty = sameDifficulty(room),
): Decision {
  if (mayPractise(room)) {
    const { round, seed, givens } = room;
    return accept({ type: "round", round: round + 1, seed, difficulty: room.difficulty, givens });
  }
  if (rulesOf(room).puzzle !== "seed") return refuse("wrong-mode");
  if (room.endedAt === null) return refuse("not-finished");
  const newMatch: EventBody[] = championOf(room) ? [{ type: "match" }] : [];
  return {
    ...accept(...assess(room, works), ...newMatch, ...reseat(room, nextPlayers(room, now))),
    deal: { round: room.round + 1, difficulty },
  };
}

/** A team has no lobby, so its puzzle can be changed until somebody has written on the board. */
export const mayDeal = (room: Room): boolean =>
  rulesOf(room).hasTeamBoard ? Object.keys(room.boards).length === 0 : room.startsAt === null;

/** The host picks the coming round's puzzle. */
export function deal(room: Room, difficulty: Difficulty, seed: string | undefined): Decision {
  if (!mayDeal(room)) return refuse("not-in-lobby");
  // Moves may be on their way for a round that has begun, and must not land on another puzzle.
  const round = room.startsAt === null ? room.round : room.round + 1;
  const endsSurprise = room.options.surprise && seed !== undefined;
  const decision = endsSurprise
    ? accept({ type: "options", options: { ...room.options, surprise: false } })
    : accept();
  return { ...decision, deal: { round, difficulty, seed } };
}

/** The host may always call a round off. So may anyone who is done, once waiting is no use. */
export function mayEnd(room: Room, member: Member, now: Instant): boolean {
  const { isHosted, canGiveUp } = rulesOf(room);
  if (isHosted && member.id === room.host) return true;
  if (room.options.hostDecides) return false;
  // Where nobody can give up, this is the way to leave a board that takes no more moves.
  if (!canGiveUp && member.role === "player" && isBoardSpent(room, member)) return true;
  const players = peopleAmong(playersOf(room));
  const isOverdue = room.members.some(
    ({ finish }) => finish !== null && now - finish.at >= PATIENCE_MS,
  );
  const nobodyIsLeft = players.every((player) => isDone(player) || isGone(player, now));
  return isHosted && isDone(member) && (isOverdue || nobodyIsLeft);
}
