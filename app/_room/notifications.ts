import { formatTime } from "@/lib/basics/time";
import { messageForPlayer } from "@/lib/client/error-messages";
import { refreshPlayer } from "@/lib/client/identity";
import type { RoomConnection } from "@/lib/client/room-connection";
import type { WireError } from "@/lib/protocol/errors";
import type { Change } from "@/lib/room/board/board";
import { type Command, isMove } from "@/lib/room/commands";
import type { VisibleEvent } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { boardIdOf, memberOf, type PlayerId } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import type { Cell } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { formatOrdinal } from "@/lib/words/format";
import { sentences, t } from "@/lib/words/words";
import { levelName } from "../_ui/levels";
import { isolateBidi } from "../_ui/name";
import { announce, toast } from "../_ui/toast";

function describeCell(cell: Cell, rules?: Rules): string {
  const { rowOf, columnOf } = shapeFor(rules);
  return t("row {row}, column {column}", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
}

const nameIn = (visible: VisibleRoom, player: PlayerId): string =>
  isolateBidi(labelOf(visible, player));

function showLateFinish(
  { member, round, finish, champion }: Extract<VisibleEvent, { type: "late" }>,
  visible: VisibleRoom,
): void {
  const values = finish && {
    name: nameIn(visible, member),
    round,
    time: formatTime(finish.timeMs),
    result: finish.place ? formatOrdinal(finish.place) : t("too late to count"),
  };
  const text = sentences(
    values &&
      (member === visible.me
        ? t("You finished round {round} offline in {time}: {result}.", values)
        : t("{name} finished round {round} offline in {time}: {result}.", values)),
    champion === null && t("There is no champion yet, and the match goes on."),
    champion && t("{name} has won the match.", { name: nameIn(visible, champion) }),
  );
  if (text !== "") toast(text);
}

function describeOverwrite(name: string, { cell, from, to }: Change, rules?: Rules): string {
  const values = { name, from, to, square: describeCell(cell, rules) };
  return to === 0
    ? t("{name} erased your {from} at {square}.", values)
    : t("{name} put {to} over your {from} at {square}.", values);
}

/** Only a room's main events: a friend's every move would be a flood. */
function showEvent(event: VisibleEvent, visible: VisibleRoom, isBigScreen: boolean): void {
  const isMine = "member" in event && event.member === visible.me;
  const who = "member" in event ? nameIn(visible, event.member) : "";
  if (event.type === "joined" && !isMine) announce(t("{who} has joined.", { who }));
  else if (event.type === "start" && modeOf(visible.room).start !== "at-once")
    announce(t("The round is starting."));
  else if (
    event.type === "round" &&
    event.player === visible.room.host &&
    visible.room.startsAt === null &&
    modeOf(visible.room).isHosted
  )
    toast(t("Next up: {difficulty}.", { difficulty: levelName(event.difficulty) }));
  else if (event.type === "host" && visible.room.members.length > 1)
    toast(isMine ? t("You are the host now.") : t("{who} is the host now.", { who }));
  else if (
    event.type === "solved" &&
    boardIdOf(visible.room, event.member) === boardIdOf(visible.room, visible.me)
  )
    announce(t("Solved in {time}.", { time: formatTime(event.timeMs) }));
  // A gentle race never names the last to finish.
  else if (visible.room.options.gentle && ["solved", "late", "gave-up"].includes(event.type))
    return;
  // The big screen gives a finish its stage.
  else if (event.type === "solved")
    (isBigScreen ? announce : toast)(
      t("{who} finished in {time}.", { who, time: formatTime(event.timeMs) }),
    );
  else if (event.type === "late") showLateFinish(event, visible);
  else if (event.type === "renamed" && event.nickname && isMine)
    toast(t("The host has named you {who} in this room.", { who }));
  else if (event.type === "renamed" && isMine) refreshPlayer();
  else if (event.type === "gave-up" && !isMine) announce(t("{who} gave up.", { who }));
  else if (event.type === "move" && !isMine) {
    const seat = memberOf(visible.room, visible.me)?.seat;
    const lost = event.changes.filter(({ over }) => over === seat);
    if (event.kind === "restart") toast(t("{who} cleared the board, and can undo that.", { who }));
    else if (lost.length > 1)
      toast(t("{who} changed {count} of your digits.", { who, count: lost.length }));
    else if (lost.length === 1) toast(describeOverwrite(who, lost[0], visible.room.rules));
  }
}

/** Refusals with one cause that come this close together share one toast. */
const BURST_MS = 2000;
let burst = { code: "", count: 0, at: -Infinity };

function showRefusal(command: Command, error: WireError, rules?: Rules): void {
  // A pause that comes too late needs no message.
  if (command.type === "pause" || command.type === "resume") return;
  const message = messageForPlayer(error);
  if (!isMove(command)) return toast(message);
  const at = performance.now();
  const count = error.code === burst.code && at - burst.at < BURST_MS ? burst.count + 1 : 1;
  burst = { code: error.code, count, at };
  if (count > 1) toast(t("{count} of your moves were not made. {message}", { count, message }));
  else if (command.type !== "set") toast(message);
  else
    toast(
      command.digit === 0
        ? t("Erasing at {square}: {message}", {
            square: describeCell(command.cell, rules),
            message,
          })
        : t("Your {digit} at {square}: {message}", {
            digit: command.digit,
            square: describeCell(command.cell, rules),
            message,
          }),
    );
}

export function showNotification(connection: RoomConnection, isBigScreen: boolean): void {
  const notification = connection.notifications.get();
  const { visible } = connection.state.get();
  if (notification?.type === "event")
    showEvent(notification.event, notification.visible, isBigScreen);
  else if (notification?.type === "refusal")
    showRefusal(notification.command, notification.error, visible?.room.rules);
  else if (notification?.type === "point" && visible)
    announce(
      t("{name} points at {square}.", {
        name: nameIn(visible, notification.player),
        square: describeCell(notification.cell, visible.room.rules),
      }),
    );
}
