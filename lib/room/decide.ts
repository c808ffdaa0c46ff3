import type { Instant } from "../basics/time";
import { type Command, type HelpCommand, isMove } from "./commands";
import { accept, type Decision, refuse } from "./decision";
import { cutShort, type MistakesOn } from "./endings";
import { decideAsHost, type HostCircumstances } from "./host-commands";
import { rulesOf } from "./modes";
import { decideMove, decidePause, isBoardSpent, rewound, whyNotPlaying } from "./moves";
import { raceAgain } from "./quick-race";
import { allowsHelp, isRunning, type Member, memberOf, type Room } from "./room";
import { mayEnd, rematch, startRound } from "./rounds";
import { chooseToWatch } from "./seating";

/** All that the rules need to know from outside the room. */
interface Circumstances extends HostCircumstances {
  /** When the command counts as made: before `now`, if its player was cut off. */
  readonly madeAt: Instant;
  /** Whether a daily attempt that starts now would count. */
  readonly isRanked: () => boolean;
  readonly mistakesOn: MistakesOn;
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
  const isHost = player === room.host;
  const asPlayer = (isInMode: boolean, then: () => Decision): Decision => {
    const refusal = isInMode ? whyNotPlaying(room, member, madeAt) : "wrong-mode";
    return refusal ? refuse(refusal) : then();
  };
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
      return asPlayer(rules.canGiveUp, () =>
        member.tally === null ? accept({ type: "gave-up", member: player }) : refuse("not-playing"),
      );
    case "start":
      return isHost ? startRound(room, now, circumstances.isRanked) : refuse("not-host");
    case "end":
      if (!mayEnd(room, member, now)) return refuse(rules.isShared ? "not-host" : "wrong-mode");
      return isRunning(room)
        ? accept(cutShort(room, circumstances.mistakesOn))
        : refuse("not-playing");
    case "rematch":
      if (room.options.hostDecides && !isHost) return refuse("not-host");
      if (rules.start === "by-itself") return raceAgain(room, now, circumstances.mistakesOn);
      return member.role === "player" || isHost
        ? rematch(room, now, circumstances.works, command.difficulty)
        : refuse("not-player");
    case "chat":
      if (!rules.isShared) return refuse("wrong-mode");
      return rules.isHosted && room.options.chat
        ? accept({ type: "chat", member: player, text: command.text })
        : refuse("chat-off");
    case "watch":
      return rules.isShared ? chooseToWatch(room, member, command.on, now) : refuse("wrong-mode");
    default:
      return decideAsHost(room, command, circumstances);
  }
}
