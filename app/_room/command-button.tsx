import type { ComponentProps, ReactNode } from "react";
import { type Command, worksOffline } from "@/lib/room/commands";
import type { InRoom, RoomContext } from "../_play/context";
import { ActionButton } from "../_ui/button";
import { agrees, type Question } from "../_ui/question";

type Props = InRoom &
  Omit<ComponentProps<typeof ActionButton>, "onAct"> & {
    readonly command: Command;
    /** Asked first. */
    readonly question?: Question;
  };

/** Sends a command for the round that is on show, after any question has been agreed to. */
export async function sendOnceAgreed(
  { connection, visible }: RoomContext,
  command: Command,
  question?: Question,
): Promise<void> {
  if (question && !(await agrees(question))) return;
  const answer = connection.send({ ...command, round: visible.room.round });
  // What works offline shows at once, and its answer may be a long way off.
  if (!worksOffline(command)) await answer;
}

export function CommandButton({ context, command, question, ...props }: Props): ReactNode {
  return <ActionButton {...props} onAct={() => sendOnceAgreed(context, command, question)} />;
}
