import type { Instant } from "../basics/time";
import type { HostCommand } from "./commands";
import { accept, type Decision, refuse } from "./decision";
import type { EventBody } from "./events";
import { level } from "./levelling";
import { rulesOf } from "./modes";
import { memberOf, type Options, type PlayerId, type Room } from "./room";
import { deal } from "./rounds";
import { nextPlayers } from "./seating";

const FOR_THE_LOBBY: readonly HostCommand["type"][] = ["head-start", "handicap", "level"];

function changeOptions(room: Room, asked: Partial<Options>): Decision {
  const isForRaces = [asked.limitMs, asked.matchWins, asked.latecomers].some(Boolean);
  if (isForRaces && !rulesOf(room).hasPlaces) return refuse("wrong-mode");
  const names = Object.keys(room.options) as (keyof Options)[];
  const options = Object.fromEntries(
    names.map((name) => [name, asked[name] === undefined ? room.options[name] : asked[name]]),
  );
  const newMatch: EventBody[] =
    room.options.matchWins === null && asked.matchWins ? [{ type: "match" }] : [];
  return accept({ type: "options", options }, ...newMatch);
}

export function decideAsHost(
  room: Room,
  command: HostCommand,
  { player, now, drawName }: { player: PlayerId; now: Instant; drawName: () => string },
): Decision {
  const isForLobby = FOR_THE_LOBBY.includes(command.type);
  const { isShared, start } = rulesOf(room);
  if (isForLobby ? start !== "lobby" : !isShared) return refuse("wrong-mode");
  if (player !== room.host) return refuse("not-host");
  if (isForLobby && room.startsAt !== null) return refuse("not-in-lobby");
  if ("member" in command && (memberOf(room, command.member)?.role ?? "removed") === "removed")
    return refuse("not-member");

  switch (command.type) {
    case "deal":
      return deal(room, command.difficulty, command.seed);
    case "options":
      return changeOptions(room, command);
    case "head-start":
      return accept({ type: "head-start", member: command.member, ms: command.ms });
    case "handicap":
      return accept({ type: "handicap", member: command.member, share: command.share });
    case "level":
      return level(room, nextPlayers(room, now));
    case "delete-line":
      return room.chat.some(({ seq }) => seq === command.line)
        ? accept({ type: "line-deleted", line: command.line })
        : accept();
    case "replace-name":
      if (command.member === room.owner && player !== room.owner) return refuse("is-owner");
      return accept({ type: "renamed", member: command.member, alias: drawName() });
    case "hand-over":
      return accept({ type: "host", member: command.member, owns: player === room.owner });
    case "remove":
      if (command.member === player) return refuse("not-member");
      if (command.member === room.owner) return refuse("is-owner");
      return accept({ type: "role", member: command.member, role: "removed", watching: false });
  }
}
