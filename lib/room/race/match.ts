import type { Member, Room } from "../room";

/** The player who has won the match: they have enough wins, and more than anyone else. */
export function championOf({ members, options: { matchWins } }: Room): Member | undefined {
  const most = Math.max(matchWins ?? Infinity, ...members.map(({ wins }) => wins));
  const leaders = members.filter(({ wins }) => wins === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}
