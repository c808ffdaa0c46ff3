import type { ComponentProps, ReactNode } from "react";
import { type Command, worksOffline } from "@/lib/room/commands";
import type { RoomProps, RoomContext } from "../_play/context";
import { ActionButton } from "../_ui/button";
import { confirm, type Confirmation } from "../_ui/confirm";

type Props = RoomProps &
  Omit<ComponentProps<typeof ActionButton>, "action"> & {
    readonly command: Command;
    readonly question?: Confirmation;
  };

/** Sends a command for the current round, after any confirmation. */
export async function confirmAndSend(
  { connection, visible }: RoomContext,
  command: Command,
  question?: Confirmation,
): Promise<void> {
  if (question && !(await confirm(question))) return;
  const answer = connection.send({ ...command, round: visible.room.round });
  // A command that works offline shows at once, so don't wait for its answer.
  if (!worksOffline(command)) await answer;
}

export function CommandButton({ context, command, question, ...props }: Props): ReactNode {
  return <ActionButton {...props} action={() => confirmAndSend(context, command, question)} />;
}
