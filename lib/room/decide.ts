import type { Instant } from "../basics/time";
import type { Cell } from "../sudoku/grid";
import type { Board } from "./board";
import { phaseOf } from "./clock";
import { type Command, type HelpCommand, isMove } from "./commands";
import { accept, type Decision, type Refusal, refuse } from "./decision";
import { isShared } from "./key";
import { decideMove, isBoardSpent, rewound } from "./moves";
import { allowsHelp, isDone, type Member, memberOf, type PlayerId, type Room } from "./room";
import { mayEnd, rematch, startRound } from "./rounds";
import { hasFreeSeat, type IsPresent } from "./seating";

/** All that the rules need to know from outside the room. */
interface Circumstances {
  readonly player: PlayerId;
  readonly now: Instant;
  readonly isPresent: IsPresent;
  /** Whether the room's puzzle is today's daily. */
  readonly isToday: () => boolean;
  /** The referee's word; the rules never see the solution. */
  readonly mistakesOn: (board: Board) => Cell[];
}

/** Why this member can't touch a board now, if they can't. */
function whyNotPlaying(room: Room, member: Member, now: Instant): Refusal | null {
  if (member.role !== "player") return "not-player";
  return phaseOf(room, member.id, now) !== "playing" || isDone(member) ? "not-playing" : null;
}

function help(
  room: Room,
  member: Member,
  { type, unrank }: HelpCommand,
  { mistakesOn }: Circumstances,
): Decision {
  if (!allowsHelp(room)) return refuse("no-help");
  if (room.ranked && !unrank) return refuse("would-unrank");
  const helped = { type: "helped", member: member.id, kind: type } as const;
  if (type !== "rewind") return accept(helped);
  if (isBoardSpent(room, member)) return refuse("board-limit");
  return accept(helped, {
    type: "move",
    member: member.id,
    kind: type,
    changes: rewound(room, member, mistakesOn),
  });
}

export function decide(room: Room, command: Command, circumstances: Circumstances): Decision {
  const { player, now, isPresent } = circumstances;
  const member = memberOf(room, player);
  if (!member) return refuse("not-member");
  if (member.role === "removed") return refuse("removed");
  // Two people who press Rematch at once have both got what they wanted.
  if (command.type === "rematch" && command.round === room.round - 1 && room.round > 1)
    return accept();
  if (command.round !== undefined && command.round !== room.round) return refuse("wrong-round");

  const playing = (then: () => Decision): Decision => {
    const refusal = whyNotPlaying(room, member, now);
    return refusal ? refuse(refusal) : then();
  };
  const hosting = (inMode: boolean, then: () => Decision): Decision => {
    if (!inMode) return refuse("wrong-mode");
    return player === room.host ? then() : refuse("not-host");
  };
  const isInRoom = (id: PlayerId): boolean =>
    room.members.some((each) => each.id === id && each.role !== "removed");

  if (isMove(command)) return playing(() => decideMove(room, member, command));
  switch (command.type) {
    case "hint":
    case "check":
    case "rewind":
      return playing(() => help(room, member, command, circumstances));
    case "pause":
    case "resume": {
      if (room.mode !== "solo") return refuse("wrong-mode");
      const type = command.type === "pause" ? "paused" : "resumed";
      return playing(() =>
        (room.pausedAt === null) === (type === "paused") ? accept({ type }) : accept(),
      );
    }
    case "give-up":
      if (room.mode === "solo" || room.mode === "coop") return refuse("wrong-mode");
      return playing(() => accept({ type: "gave-up", member: player }));
    case "start":
      return hosting(true, () => startRound(room, now, isPresent, circumstances.isToday()));
    case "end":
      if (!isShared(room.mode)) return refuse("wrong-mode");
      if (!mayEnd(room, member, now, isPresent)) return refuse("not-host");
      return room.startsAt === null || room.endedAt !== null
        ? refuse("not-playing")
        : accept({ type: "ended" });
    case "rematch":
      return member.role === "player" || player === room.host
        ? rematch(room, isPresent, command.difficulty)
        : refuse("not-player");
    case "chat":
      return isShared(room.mode)
        ? accept({ type: "chat", member: player, text: command.text })
        : refuse("wrong-mode");
    case "watch": {
      if (!isShared(room.mode)) return refuse("wrong-mode");
      if (member.role === "player" && room.mode === "race" && room.startsAt !== null)
        return refuse("not-in-lobby");
      const plays = !command.on && (member.role === "player" || hasFreeSeat(room));
      return accept({
        type: "role",
        member: player,
        role: plays ? "player" : "spectator",
        watching: command.on,
      });
    }
    case "options": {
      const {
        locked = room.options.locked,
        hints = room.options.hints,
        surprise = room.options.surprise,
      } = command;
      return hosting(isShared(room.mode), () =>
        accept({ type: "options", options: { locked, hints, surprise } }),
      );
    }
    case "head-start":
      return hosting(room.mode === "race", () => {
        if (room.startsAt !== null) return refuse("not-in-lobby");
        return isInRoom(command.member)
          ? accept({ type: "head-start", member: command.member, ms: command.ms })
          : refuse("not-member");
      });
    case "remove":
      return hosting(isShared(room.mode), () =>
        isInRoom(command.member) && command.member !== player
          ? accept({ type: "role", member: command.member, role: "removed", watching: false })
          : refuse("not-member"),
      );
  }
}
