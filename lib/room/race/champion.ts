import { isFinal, type Member, type Room, stageOf } from "../room";
import { onePerTeam } from "./places";
import { runningScore } from "./running-score";

/** A final in which nobody was placed is played again. */
export function isCompetitionOver(room: Room): boolean {
  const { rounds, finalists } = room.options;
  if (room.endedAt === null || rounds === null) return false;
  return isFinal(room)
    ? room.members.some(({ place }) => place !== null)
    : finalists === null && stageOf(room) === rounds;
}

/** Who has won the competition; or the match, with enough wins and more than anyone else. With teams, one of its players. */
export function championOf(room: Room): Member | undefined {
  if (isCompetitionOver(room))
    return runningScore(room).find(
      ({ member }) => member.role !== "removed" && (member.score > 0 || member.place !== null),
    )?.member;
  const most = Math.max(
    room.options.matchWins ?? Infinity,
    ...room.members.map(({ wins }) => wins),
  );
  const leaders = onePerTeam(room.members.filter(({ wins }) => wins === most));
  return leaders.length === 1 ? leaders[0] : undefined;
}
