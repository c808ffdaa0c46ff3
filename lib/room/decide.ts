import type { Instant } from "../basics/time";
import {
  decideMove,
  decidePause,
  isAtMoveLimit,
  rewindChanges,
  whyNotPlaying,
} from "./board/moves";
import { type Command, type HelpCommand, isMove, type MoveCommand } from "./commands";
import { accept, type Decision, type Refusal, refuse, type RoundDecision } from "./decision";
import { decideAsHost, type HostContext } from "./members/host-commands";
import { chooseToWatch } from "./members/seating";
import { modeOf } from "./modes";
import { isComputer } from "./race/computers";
import { endEarly, type MistakesOn } from "./race/endings";
import { raceAgain } from "./race/quick-race";
import { chooseTeam } from "./race/teams";
import {
  isRunning,
  isSupervisor,
  mayGetHelp,
  memberOf,
  teamOf,
  type Member,
  type PlayerId,
  type Room,
} from "./room";
import { mayEnd, onlyHostGoesOn, rematch, startRound } from "./rounds";

interface DecisionContext extends HostContext {
  /** When the command counts as made: before `now`, if its player was cut off. */
  readonly madeAt: Instant;
  readonly isRanked: () => boolean;
  readonly mistakesOn: MistakesOn;
}

function help(
  room: Room,
  member: Member,
  { type, unrank }: HelpCommand,
  { mistakesOn }: DecisionContext,
): Decision {
  if (!mayGetHelp(room, member.id)) return refuse("no-help");
  if (room.ranked && !unrank) return refuse("would-unrank");
  const helped = { type: "helped", member: member.id, kind: type } as const;
  if (type !== "rewind") return accept(helped);
  if (isAtMoveLimit(room, member)) return refuse("board-limit");
  return accept(helped, {
    type: "move",
    member: member.id,
    kind: type,
    changes: rewindChanges(room, member, mistakesOn),
  });
}

function sendHint(room: Room, pupil: PlayerId, now: Instant): Decision {
  const member = memberOf(room, pupil);
  if (!member) return refuse("not-member");
  if (isComputer(pupil)) return refuse("is-computer");
  return whyNotPlaying(room, member, now)
    ? refuse("not-playing")
    : accept({ type: "hint-sent", member: pupil });
}

/** While a team is racing, its chat is its own. Undefined is everyone. */
const listenersOf = (room: Room, { id, role, team }: Member): PlayerId[] | undefined =>
  isRunning(room) && role === "player" && team !== undefined
    ? teamOf(room, id).map((each) => each.id)
    : undefined;

/** The member who sent a command, unless they or their command don't belong in this round. */
function senderOf(room: Room, player: PlayerId, round = room.round): Member | Refusal {
  const member = memberOf(room, player);
  if (!member) return "not-member";
  if (member.role === "removed") return "removed";
  return round === room.round ? member : "wrong-round";
}

/** Decides a move, which needs nothing from outside the room but the time at which it was made. */
export function decidePlayerMove(
  room: Room,
  player: PlayerId,
  command: Command & MoveCommand,
  madeAt: Instant,
): Decision {
  const member = senderOf(room, player, command.round);
  if (typeof member === "string") return refuse(member);
  const refusal = whyNotPlaying(room, member, madeAt);
  return refusal ? refuse(refusal) : decideMove(room, member, command);
}

export function decide(room: Room, command: Command, context: DecisionContext): RoundDecision {
  const { player, now, madeAt } = context;
  if (isMove(command)) return decidePlayerMove(room, player, command, madeAt);
  const member = senderOf(room, player, command.round);
  // Two people who press Rematch at once have both got what they wanted.
  const isRepeat = command.type === "rematch" && command.round === room.round - 1 && room.round > 1;
  if (member === "wrong-round" && isRepeat) return accept();
  if (typeof member === "string") return refuse(member);

  const mode = modeOf(room);
  const isHost = player === room.host;
  const asPlayer = (isInMode: boolean, then: () => Decision): Decision => {
    const refusal = isInMode ? whyNotPlaying(room, member, madeAt) : "wrong-mode";
    return refusal ? refuse(refusal) : then();
  };
  switch (command.type) {
    case "hint":
    case "check":
    case "rewind":
      return asPlayer(true, () => help(room, member, command, context));
    case "pause":
    case "resume": {
      const { type } = command;
      return asPlayer(mode.canPause, () => decidePause(room, type));
    }
    case "give-up":
      return asPlayer(mode.canGiveUp, () =>
        member.tally === null ? accept({ type: "gave-up", member: player }) : refuse("not-playing"),
      );
    case "start":
      return isHost ? startRound(room, now, context.isRanked) : refuse("not-host");
    case "end":
      if (!mayEnd(room, member, now)) return refuse(mode.isShared ? "not-host" : "wrong-mode");
      return isRunning(room) ? accept(endEarly(room, context.mistakesOn)) : refuse("not-playing");
    case "rematch":
      if (onlyHostGoesOn(room) && !isHost) return refuse("not-host");
      if (mode.start === "by-itself") return raceAgain(room, now, context.mistakesOn);
      return member.role === "player" || isHost
        ? rematch(room, now, context.works, command.difficulty)
        : refuse("not-player");
    case "chat":
      if (!mode.isShared) return refuse("wrong-mode");
      return mode.isHosted && room.options.chat
        ? accept({
            type: "chat",
            member: player,
            text: command.text,
            to: listenersOf(room, member),
          })
        : refuse("chat-off");
    case "watch":
      return mode.isShared ? chooseToWatch(room, member, command.on, now) : refuse("wrong-mode");
    case "team":
      return chooseTeam(room, player, command.member, command.team);
    case "send-hint":
      return isSupervisor(room, player) ? sendHint(room, command.member, now) : refuse("not-host");
    default:
      return decideAsHost(room, command, context);
  }
}
