import { capitalise, formatOrdinal } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { messageForPlayer } from "@/lib/client/error-messages";
import { refreshPlayer } from "@/lib/client/identity";
import type { RoomConnection } from "@/lib/client/room-connection";
import type { WireError } from "@/lib/protocol/errors";
import { type Command, isMove } from "@/lib/room/commands";
import type { VisibleEvent } from "@/lib/room/events";
import { rulesOf } from "@/lib/room/modes";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { type Cell, columnOf, rowOf } from "@/lib/sudoku/grid";
import { isolateBidi } from "../_ui/name";
import { announce, toast } from "../_ui/toast";

const describeCell = (cell: Cell): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
const nameIn = (visible: VisibleRoom, player: PlayerId): string =>
  isolateBidi(labelOf(visible, player));

function showLateFinish(
  { round, finish, champion }: Extract<VisibleEvent, { type: "late" }>,
  who: string,
  visible: VisibleRoom,
): void {
  const result = finish?.place ? formatOrdinal(finish.place) : "too late to count";
  const sentences = [
    finish && `${who} finished round ${round} offline in ${formatTime(finish.timeMs)}: ${result}.`,
    champion === null && "There is no champion yet, and the match goes on.",
    champion && `${nameIn(visible, champion)} has won the match.`,
  ].filter(Boolean);
  if (sentences.length > 0) toast(sentences.join(" "));
}

/** Only a room's main events: a friend's every move would be a flood. */
function showEvent(event: VisibleEvent, visible: VisibleRoom, isBigScreen: boolean): void {
  const rules = rulesOf(visible.room);
  const isMine = "member" in event && event.member === visible.me;
  const who = "member" in event ? nameIn(visible, event.member) : "";
  if (event.type === "joined" && !isMine) announce(`${who} has joined.`);
  else if (event.type === "start" && rules.start !== "at-once") announce("The round is starting.");
  else if (
    event.type === "round" &&
    event.player === visible.room.host &&
    visible.room.startsAt === null &&
    rules.isHosted
  )
    toast(`Next up: ${capitalise(event.difficulty)}.`);
  else if (event.type === "host" && visible.room.members.length > 1)
    toast(isMine ? "You are the host now." : `${who} is the host now.`);
  else if (event.type === "solved" && (isMine || rules.hasTeamBoard))
    announce(`Solved in ${formatTime(event.timeMs)}.`);
  // The big screen gives a finish its stage.
  else if (event.type === "solved")
    (isBigScreen ? announce : toast)(`${who} finished in ${formatTime(event.timeMs)}.`);
  else if (event.type === "late") showLateFinish(event, isMine ? "You" : who, visible);
  else if (event.type === "renamed" && event.nickname && isMine)
    toast(`The host has named you ${who} in this room.`);
  else if (event.type === "renamed" && isMine) refreshPlayer();
  else if (event.type === "gave-up" && !isMine) announce(`${who} gave up.`);
  else if (event.type === "move" && !isMine) {
    const seat = memberOf(visible.room, visible.me)?.seat;
    const lost = event.changes.filter(({ over }) => over === seat);
    if (event.kind === "restart") toast(`${who} cleared the board, and can undo that.`);
    else if (lost.length > 1) toast(`${who} changed ${lost.length} of your digits.`);
    else if (lost.length === 1)
      toast(
        `${who} ${lost[0].to === 0 ? "erased" : `put ${lost[0].to} over`} your ${lost[0].from} at ${describeCell(lost[0].cell)}.`,
      );
  }
}

/** Refusals with one cause that come this close together share one toast. */
const BURST_MS = 2000;
let burst = { code: "", count: 0, at: -Infinity };

function showRefusal(command: Command, error: WireError): void {
  // A pause that comes too late needs no message.
  if (command.type === "pause" || command.type === "resume") return;
  const message = messageForPlayer(error);
  if (!isMove(command)) return toast(message);
  const at = performance.now();
  const count = error.code === burst.code && at - burst.at < BURST_MS ? burst.count + 1 : 1;
  burst = { code: error.code, count, at };
  if (count > 1) toast(`${count} of your moves were not made. ${message}`);
  else if (command.type !== "set") toast(message);
  else
    toast(
      `${command.digit === 0 ? "Erasing" : `Your ${command.digit}`} at ${describeCell(command.cell)}: ${message}`,
    );
}

export function showNotification(connection: RoomConnection, isBigScreen: boolean): void {
  const notification = connection.notifications.get();
  const { visible } = connection.state.get();
  if (notification?.type === "event")
    showEvent(notification.event, notification.visible, isBigScreen);
  else if (notification?.type === "refusal") showRefusal(notification.command, notification.error);
  else if (notification?.type === "point" && visible)
    announce(
      `${nameIn(visible, notification.player)} points at ${describeCell(notification.cell)}.`,
    );
}
