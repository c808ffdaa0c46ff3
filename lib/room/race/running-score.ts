import { isFinal, isWin, type Member, type Room } from "../room";
import { onePerTeam, participantsOf } from "./places";

export interface ScoreRow {
  /** With teams, one who stands for theirs. */
  readonly member: Member;
  readonly rank: number;
  readonly isShared: boolean;
  /** How many ranks this round has gained them. */
  readonly climbed: number;
}

/** What this round adds to a competition's total time. */
export const roundLengthOf = (room: Room): number =>
  room.endedAt === null || isFinal(room) ? 0 : Math.max(0, room.endedAt - (room.startsAt ?? 0));

const earlierMsOf = ({ competition }: Room, { id }: Member): number =>
  competition.totals[id] ?? competition.lengthMs;

/** Somebody's time over a competition's rounds. One that they didn't finish counts whole. */
export function totalMsOf(room: Room, member: Member): number {
  const own = member.tally === null ? member.finish?.timeMs : undefined;
  return earlierMsOf(room, member) + Math.min(own ?? Infinity, roundLengthOf(room));
}

/** What decides a rank, the weightiest first. More is better. */
type Merits = readonly number[];

function meritsOf(room: Room, member: Member): Merits {
  const { rounds, matchWins } = room.options;
  if (rounds === null) return [matchWins === null ? 0 : member.wins, member.score];
  const isDecided = isFinal(room) && room.endedAt !== null;
  const inFinal = member.place === null ? Number(member.role === "player") : 100 - member.place;
  return [isDecided ? inFinal : 0, member.score, -totalMsOf(room, member)];
}

function meritsBefore(room: Room, member: Member): Merits {
  const { wins, score, place, tally, points } = member;
  const before = { ...member, wins: wins - Number(isWin(place, tally)), score: score - points };
  return meritsOf({ ...room, endedAt: null }, before);
}

const lead = (a: Merits, b: Merits): number =>
  a.map((merit, index) => merit - b[index]).find(Boolean) ?? 0;

/** Sorts the leader first: by points, in a match by wins first, and in a competition by its final, points and total time. */
export const byStanding =
  (room: Room) =>
  (a: Member, b: Member): number =>
    lead(meritsOf(room, b), meritsOf(room, a));

/** Everyone who took part in this round or has a result from another, from the first rank down. */
export function runningScore(room: Room): ScoreRow[] {
  const racers = participantsOf(room);
  const hasPlayed = ({ id, role, score }: Member): boolean =>
    role === "spectator" && (score > 0 || id in room.competition.totals);
  const field = onePerTeam(
    room.members.filter((member) => racers.includes(member) || hasPlayed(member)),
  );
  const [now, before] = [meritsOf, meritsBefore].map((of) =>
    field.map((member) => of(room, member)),
  );
  const rankAmong = (all: readonly Merits[], index: number): number =>
    1 + all.filter((other) => lead(other, all[index]) > 0).length;
  return field
    .map((member, index) => {
      const rank = rankAmong(now, index);
      return {
        member,
        rank,
        isShared: now.some((other, at) => at !== index && lead(other, now[index]) === 0),
        climbed: Math.max(0, rankAmong(before, index) - rank),
      };
    })
    .sort((a, b) => a.rank - b.rank || b.member.points - a.member.points);
}
