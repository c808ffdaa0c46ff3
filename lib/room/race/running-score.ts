import { isWin, type Member, type Room } from "../room";
import { participantsOf } from "./places";

export interface ScoreRow {
  readonly member: Member;
  /** Over all rounds: by points, or in a match by wins and then points. */
  readonly rank: number;
  readonly isShared: boolean;
  /** How many ranks this round has gained them. */
  readonly climbed: number;
}

type Totals = Pick<Member, "wins" | "score">;

const totalsBefore = ({ wins, score, place, tally, points }: Member): Totals => ({
  wins: wins - Number(isWin(place, tally)),
  score: score - points,
});

/** Everyone who took part in this round or has points from another, from the first rank down. */
export function runningScore(room: Room): ScoreRow[] {
  const racers = participantsOf(room);
  const field = room.members.filter(
    (member) => racers.includes(member) || (member.role === "spectator" && member.score > 0),
  );
  const lead = (a: Totals, b: Totals): number =>
    (room.options.matchWins === null ? 0 : a.wins - b.wins) || a.score - b.score;
  const rankAmong = (all: readonly Totals[], mine: Totals): number =>
    1 + all.filter((other) => lead(other, mine) > 0).length;
  const before = field.map(totalsBefore);
  return field
    .map((member) => {
      const rank = rankAmong(field, member);
      return {
        member,
        rank,
        isShared: field.some((other) => other !== member && lead(other, member) === 0),
        climbed: Math.max(0, rankAmong(before, totalsBefore(member)) - rank),
      };
    })
    .sort((a, b) => a.rank - b.rank || b.member.points - a.member.points);
}
