import type { Instant } from "../../basics/time";
import type { Command, HostCommand } from "../commands";
import { accept, refuse, type RoundDecision } from "../decision";
import { modeOf } from "../modes";
import { isUnderWay } from "../race/competition";
import { humansAmong, isComputer, rivalPace } from "../race/computers";
import { levelField, type WorkByPuzzle } from "../race/levelling";
import { dealTeams, hasFixedTeam } from "../race/teams";
import { memberOf, type PlayerId, type Room } from "../room";
import { deal } from "../rounds";
import { CASUAL_PACE, type Paces } from "../time/pace";
import { changeOptions } from "./change-options";
import { addComputer, nextPlayers } from "./seating";

const HANDICAPS: readonly HostCommand["type"][] = ["head-start", "handicap", "level"];
const FOR_THE_LOBBY: readonly HostCommand["type"][] = [...HANDICAPS, "add-computer"];
const FOR_PEOPLE: readonly HostCommand["type"][] = ["replace-name", "hand-over"];

export interface HostContext {
  readonly player: PlayerId;
  readonly now: Instant;
  readonly randomName: () => string;
  /** Looked up only for a command that `needsPaces`. */
  readonly paces?: Paces;
  /** Looked up only for levelling, and for the rematch that it learns from. */
  readonly works?: WorkByPuzzle;
}

export const needsPaces = (command: Command): boolean =>
  command.type === "options"
    ? Boolean(command.teams)
    : command.type === "level" || command.type === "add-computer";

/** The pace that makes one more computer a close rival for the people who are about to race. */
export function matchedPace(room: Room, now: Instant, paces: Paces): number {
  const people = humansAmong(nextPlayers(room, now));
  const theirs = people.map(({ id }) => paces.get(id) ?? CASUAL_PACE);
  const computers = room.members.filter(({ id }) => isComputer(id)).length;
  return rivalPace(theirs.length > 0 ? theirs : [CASUAL_PACE], computers);
}

export function decideAsHost(
  room: Room,
  command: HostCommand,
  { player, now, randomName, paces = new Map(), works = new Map() }: HostContext,
): RoundDecision {
  const isForLobby = FOR_THE_LOBBY.includes(command.type);
  const { isShared, start } = modeOf(room);
  if (start === "by-itself") return refuse("not-host");
  if (isForLobby ? start !== "lobby" : !isShared) return refuse("wrong-mode");
  if (player !== room.host) return refuse("not-host");
  if (isForLobby && room.startsAt !== null) return refuse("not-in-lobby");
  // A competitor who stands in keeps the rounds going, and changes nothing.
  if (isUnderWay(room) && player !== room.owner) return refuse("is-owner");
  const { rounds, teams } = room.options;
  if (HANDICAPS.includes(command.type)) {
    if (teams !== null && command.type !== "level") return refuse("in-teams");
    if (teams === null && rounds !== null) return refuse("in-competition");
  }
  if ("member" in command) {
    const role = memberOf(room, command.member)?.role;
    // Somebody who has been removed keeps their place, under a name that may need replacing.
    if (!role || (role === "removed" && command.type !== "replace-name"))
      return refuse("not-member");
    if (isComputer(command.member) && FOR_PEOPLE.includes(command.type))
      return refuse("is-computer");
  }

  switch (command.type) {
    case "deal":
      return deal(room, now, command.difficulty, command.seed);
    case "options":
      return changeOptions(room, command, now, paces);
    case "head-start":
      return accept({ type: "head-start", member: command.member, ms: command.ms });
    case "handicap":
      return accept({ type: "handicap", member: command.member, share: command.share });
    case "level":
      if (teams === null) return levelField(room, nextPlayers(room, now), paces, works);
      return room.members.some((each) => hasFixedTeam(room, each))
        ? refuse("teams-fixed")
        : accept(dealTeams(room, teams, nextPlayers(room, now), paces));
    case "add-computer":
      return addComputer(room, command.pace ?? matchedPace(room, now, paces));
    case "delete-line":
      return room.chat.some(({ seq }) => seq === command.line)
        ? accept({ type: "line-deleted", line: command.line })
        : accept();
    case "replace-name":
      if (command.member === room.owner && player !== room.owner) return refuse("is-owner");
      return accept({ type: "renamed", member: command.member, nickname: randomName() });
    case "hand-over":
      return accept({ type: "host", member: command.member, owns: player === room.owner });
    case "remove":
      if (isComputer(command.member))
        return room.startsAt === null
          ? accept({ type: "left", member: command.member })
          : refuse("not-in-lobby");
      if (command.member === player) return refuse("not-member");
      if (command.member === room.owner) return refuse("is-owner");
      return accept({ type: "role", member: command.member, role: "removed", watching: false });
  }
}
