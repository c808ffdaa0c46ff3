import type { Instant } from "../basics/time";
import type { Difficulty } from "../sudoku/difficulty";
import { COUNTDOWN_MS } from "./clock";
import { accept, type Decision, refuse } from "./decision";
import { isDone, type Member, playersOf, type Room } from "./room";
import { type IsPresent, nextPlayers, reseat } from "./seating";

/** How long after the first finish the others are sure to be left to go on. */
const GRACE_MS = 5 * 60_000;

/** Solo and co-op have no lobby. */
export const beginsAtOnce = (room: Room): boolean => room.mode === "solo" || room.mode === "coop";

export const sameDifficulty = ({ difficulty }: Room): Difficulty =>
  difficulty === "beyond" ? "master" : difficulty;

export function startRound(
  room: Room,
  now: Instant,
  isPresent: IsPresent,
  ranked: boolean,
): Decision {
  if (room.startsAt !== null) return refuse("not-in-lobby");
  if (room.mode === "daily") return accept({ type: "start", startsAt: now, ranked });
  const players = nextPlayers(room, isPresent);
  if (players.length === 0) return refuse("no-players");
  const startsAt = now + COUNTDOWN_MS + Math.max(...players.map(({ headStartMs }) => headStartMs));
  const headStarts = Object.fromEntries(players.map(({ id, headStartMs }) => [id, headStartMs]));
  const started = accept(...reseat(room, players), {
    type: "start",
    startsAt,
    ranked: false,
    headStarts,
  });
  // Later rounds are a surprise anyway.
  return room.options.surprise && room.round === 1
    ? { ...started, deal: { round: 1, difficulty: sameDifficulty(room) } }
    : started;
}

export function rematch(
  room: Room,
  isPresent: IsPresent,
  difficulty: Difficulty = sameDifficulty(room),
): Decision {
  if (room.mode === "daily" || room.mode === "ghost") return refuse("wrong-mode");
  if (room.endedAt === null) return refuse("not-finished");
  return {
    ...accept(...reseat(room, nextPlayers(room, isPresent))),
    deal: { round: room.round + 1, difficulty },
  };
}

/** The host may always call a race off. So may anyone who is done, once waiting is no use. */
export function mayEnd(room: Room, member: Member, now: Instant, isPresent: IsPresent): boolean {
  if (member.id === room.host) return true;
  const players = playersOf(room);
  const isOverdue = players.some(({ finish }) => finish !== null && now - finish.at >= GRACE_MS);
  return (
    isDone(member) &&
    (isOverdue || players.every((player) => isDone(player) || !isPresent(player.id)))
  );
}

/** Whether the round is over and has yet to be told so. A co-op grid waits for whoever comes next. */
export function hasRunOut(room: Room): boolean {
  if (room.startsAt === null || room.endedAt !== null) return false;
  const players = playersOf(room);
  return beginsAtOnce(room) ? players.some(isDone) : players.every(isDone);
}
