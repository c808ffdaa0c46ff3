import type { Instant } from "../basics/time";
import type { Cell } from "../sudoku/grid";
import type { Board } from "./board";
import { type Command, type HelpCommand, isMove } from "./commands";
import { accept, type Decision, refuse } from "./decision";
import { rulesOf } from "./modes";
import { decideMove, decidePause, isBoardSpent, rewound, whyNotPlaying } from "./moves";
import { allowsHelp, isRunning, type Member, memberOf, type PlayerId, type Room } from "./room";
import { deal, mayEnd, rematch, startRound } from "./rounds";
import { chooseToWatch } from "./seating";

/** All that the rules need to know from outside the room. */
interface Circumstances {
  readonly player: PlayerId;
  readonly now: Instant;
  /** When the command counts as made: before `now`, if its player was cut off. */
  readonly madeAt: Instant;
  /** Whether a daily attempt that starts now would count. */
  readonly isRanked: () => boolean;
  /** Asks the referee; the rules never see the solution. */
  readonly mistakesOn: (board: Board) => Cell[];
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
  const { player, now, madeAt } = circumstances;
  const member = memberOf(room, player);
  if (!member) return refuse("not-member");
  if (member.role === "removed") return refuse("removed");
  // Two people who press Rematch at once have both got what they wanted.
  if (command.type === "rematch" && command.round === room.round - 1 && room.round > 1)
    return accept();
  if (command.round !== undefined && command.round !== room.round) return refuse("wrong-round");

  const rules = rulesOf(room);
  const asPlayer = (isInMode: boolean, then: () => Decision): Decision => {
    const refusal = isInMode ? whyNotPlaying(room, member, madeAt) : "wrong-mode";
    return refusal ? refuse(refusal) : then();
  };
  const asHost = (isInMode: boolean, then: () => Decision): Decision => {
    if (!isInMode) return refuse("wrong-mode");
    return player === room.host ? then() : refuse("not-host");
  };
  const isInRoom = (id: PlayerId): boolean =>
    room.members.some((each) => each.id === id && each.role !== "removed");

  if (isMove(command)) return asPlayer(true, () => decideMove(room, member, command));
  switch (command.type) {
    case "hint":
    case "check":
    case "rewind":
      return asPlayer(true, () => help(room, member, command, circumstances));
    case "pause":
    case "resume": {
      const { type } = command;
      return asPlayer(rules.canPause, () => decidePause(room, type));
    }
    case "give-up":
      return asPlayer(rules.canGiveUp, () => accept({ type: "gave-up", member: player }));
    case "start":
      return asHost(true, () => startRound(room, now, circumstances.isRanked));
    case "deal":
      return asHost(rules.isShared, () => deal(room, command.difficulty, command.seed));
    case "end":
      if (!mayEnd(room, member, now)) return refuse(rules.isShared ? "not-host" : "wrong-mode");
      return isRunning(room) ? accept({ type: "ended" }) : refuse("not-playing");
    case "rematch":
      return member.role === "player" || player === room.host
        ? rematch(room, now, command.difficulty)
        : refuse("not-player");
    case "chat":
      return rules.isShared
        ? accept({ type: "chat", member: player, text: command.text })
        : refuse("wrong-mode");
    case "watch":
      return rules.isShared ? chooseToWatch(room, member, command.on, now) : refuse("wrong-mode");
    case "options": {
      const {
        locked = room.options.locked,
        hints = room.options.hints,
        surprise = room.options.surprise,
      } = command;
      return asHost(rules.isShared, () =>
        accept({ type: "options", options: { locked, hints, surprise } }),
      );
    }
    case "head-start":
      return asHost(rules.start === "lobby", () => {
        if (room.startsAt !== null) return refuse("not-in-lobby");
        return isInRoom(command.member)
          ? accept({ type: "head-start", member: command.member, ms: command.ms })
          : refuse("not-member");
      });
    case "hand-over":
      return asHost(rules.isShared, () =>
        isInRoom(command.member)
          ? accept({ type: "host", member: command.member, owns: player === room.owner })
          : refuse("not-member"),
      );
    case "remove":
      return asHost(rules.isShared, () => {
        if (!isInRoom(command.member) || command.member === player) return refuse("not-member");
        if (command.member === room.owner) return refuse("is-owner");
        return accept({ type: "role", member: command.member, role: "removed", watching: false });
      });
  }
}
