import { formatTime } from "@/lib/basics/time";
import type { Connection } from "@/lib/client/connection";
import type { VisibleEvent } from "@/lib/room/events";
import { memberOf, type PlayerId } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/visible-room";
import { type Cell, columnOf, rowOf } from "@/lib/sudoku/grid";
import { isolated } from "../_ui/name";
import { announce, toast } from "../_ui/toast";

const placeOf = (cell: Cell): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
const nameIn = ({ room }: VisibleRoom, player: PlayerId): string =>
  isolated(memberOf(room, player)?.name ?? "Somebody");

/** Only a room's main events: a friend's every move would be a flood. */
function tellEvent(event: VisibleEvent, visible: VisibleRoom): void {
  const isMine = "member" in event && event.member === visible.me;
  const who = "member" in event ? nameIn(visible, event.member) : "";
  if (event.type === "joined" && !isMine) announce(`${who} has joined.`);
  else if (event.type === "start" && visible.room.mode !== "solo")
    announce("The round is starting.");
  else if (event.type === "host" && visible.room.members.length > 1)
    toast(isMine ? "You are the host now." : `${who} is the host now.`);
  else if (event.type === "solved" && (isMine || visible.room.mode === "coop"))
    announce(`Solved in ${formatTime(event.timeMs)}.`);
  else if (event.type === "solved") toast(`${who} finished in ${formatTime(event.timeMs)}.`);
  else if (event.type === "gave-up" && !isMine) announce(`${who} gave up.`);
  else if (event.type === "move" && !isMine) {
    const seat = memberOf(visible.room, visible.me)?.seat;
    const lost = event.changes.filter(({ over }) => over === seat);
    if (event.kind === "restart") toast(`${who} cleared the board, and can undo that.`);
    else if (lost.length > 1) toast(`${who} changed ${lost.length} of your digits.`);
    else if (lost.length === 1)
      toast(
        `${who} ${lost[0].to === 0 ? "erased" : `put ${lost[0].to} over`} your ${lost[0].from} at ${placeOf(lost[0].cell)}.`,
      );
  }
}

export function tellNews(connection: Connection): void {
  const news = connection.news.get();
  const { visible } = connection.state.get();
  if (news?.type === "event") tellEvent(news.event, news.visible);
  else if (news?.type === "point" && visible)
    announce(`${nameIn(visible, news.player)} points at ${placeOf(news.cell)}.`);
  else if (news?.type === "refusal" && !["chat", "pause", "resume"].includes(news.command.type)) {
    const { command, error } = news;
    toast(
      command.type === "set"
        ? `${command.digit === 0 ? "Erasing" : `Your ${command.digit}`} at ${placeOf(command.cell)}: ${error.message}`
        : error.message,
    );
  }
}
