import { accept, type Decision, refuse } from "../decision";
import type { EventBody, TeamsByPlayer } from "../events";
import { type Member, memberOf, type PlayerId, playersOf, type Room } from "../room";
import type { Paces } from "../time/pace";
import { humansAmong, isComputer } from "./computers";
import { knownPaceOf } from "./levelling";

/* A computer follows a plan of its own, so it races alone beside the teams. */

export const teamNumbers = (count: number | null): number[] =>
  Array.from({ length: count ?? 0 }, (_, index) => index + 1);

export const playersIn = (room: Room, team: number): Member[] =>
  playersOf(room).filter((player) => player.team === team);

export const teamsByPlayer = (members: readonly Member[]): TeamsByPlayer =>
  Object.fromEntries(members.map(({ id, team = null }) => [id, team]));

/** A team's points are its members', so a competition's results would move with them. */
export const hasFixedTeam = (room: Room, { id }: Member): boolean =>
  room.options.rounds !== null && id in room.competition.totals;

/** Teams of equal size and, as nearly as may be, equal speed: the quickest player left goes to the weakest of the smallest. */
export function dealTeams(
  room: Room,
  count: number | null,
  players: readonly Member[],
  paces: Paces,
): EventBody {
  const dealt = new Map<PlayerId, number>();
  const teams = teamNumbers(count).map((team) => ({ team, size: 0, speed: 0 }));
  const quickestFirst = humansAmong(count === null ? [] : players)
    .map((player) => ({ id: player.id, speed: 1 / knownPaceOf(room, player, paces) }))
    .sort((a, b) => b.speed - a.speed);
  for (const { id, speed } of quickestFirst) {
    const [weakest] = teams.toSorted((a, b) => a.size - b.size || a.speed - b.speed);
    weakest.size++;
    weakest.speed += speed;
    dealt.set(id, weakest.team);
  }
  return {
    type: "teams",
    teams: Object.fromEntries(room.members.map(({ id }) => [id, dealt.get(id) ?? null])),
  };
}

/** Puts a newcomer in the smallest team. In a running round, that is one which is still solving. */
export function findTeam(room: Room): EventBody[] {
  if (room.options.teams === null) return [];
  const newcomer = humansAmong(playersOf(room)).find(({ team }) => team === undefined);
  if (!newcomer) return [];
  const teams = teamNumbers(room.options.teams).map((team) => ({
    team,
    players: playersIn(room, team),
  }));
  const open = teams
    .filter(({ players }) => !players.some(({ finish }) => finish))
    .sort((a, b) => a.players.length - b.players.length);
  const hasBegun = Object.keys(room.boards).length > 0;
  const chosen = open.find(({ players }) => !hasBegun || players.length > 0) ?? open.at(0);
  return chosen ? [{ type: "teams", teams: { [newcomer.id]: chosen.team } }] : [];
}

/** The host moves anyone, and players move themselves unless the host decides. */
export function chooseTeam(room: Room, player: PlayerId, id: PlayerId, team: number): Decision {
  const member = memberOf(room, id);
  if (player !== room.host && (player !== id || room.options.hostDecides))
    return refuse("not-host");
  if (team > (room.options.teams ?? 0)) return refuse("no-team");
  if (room.startsAt !== null) return refuse("not-in-lobby");
  if (!member || member.role === "removed") return refuse("not-member");
  if (isComputer(id)) return refuse("is-computer");
  if (member.team === team) return accept();
  return hasFixedTeam(room, member)
    ? refuse("teams-fixed")
    : accept({ type: "teams", teams: { [id]: team } });
}
