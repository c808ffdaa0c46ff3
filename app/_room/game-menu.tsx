import type { ReactNode } from "react";
import type { Command, HelpCommand } from "@/lib/room/commands";
import { rulesOf } from "@/lib/room/modes";
import { allowsHelp, isRunning, memberOf } from "@/lib/room/room";
import { mayEnd } from "@/lib/room/rounds";
import { SettingsForm } from "../_site/settings-form";
import { Dialog } from "../_ui/dialog";
import { Link } from "../_ui/link";
import { type RoomContext, seedOf } from "./context";

export function GameMenu({
  context,
  onHelp,
  onClose,
}: {
  context: RoomContext;
  onHelp?: (type: HelpCommand["type"]) => void;
  onClose: () => void;
}): ReactNode {
  const { room, me } = context.visible;
  const item = (name: string, act: () => void): ReactNode => (
    <button
      onClick={() => {
        onClose();
        act();
      }}
    >
      {name}
    </button>
  );
  const asking = (yes: string, text: string, command: Command): ReactNode =>
    item(yes, () =>
      context.confirm({
        title: `${yes}?`,
        text,
        yes,
        onYes: () => void context.connection.send(command),
      }),
    );
  const rules = rulesOf(room);
  const seed = seedOf(room);
  const member = memberOf(room, me);
  const canEnd =
    isRunning(room) && member !== undefined && mayEnd(room, member, context.connection.now());
  const isOpenToStudy =
    room.givens !== null && (rules.clock === "attended" || room.endedAt !== null);

  return (
    <Dialog title="This game" onClose={onClose}>
      {seed !== null && (
        <p className="muted">
          Seed: <bdi>{seed}</bdi>
        </p>
      )}
      <div className="tiles">
        {onHelp && allowsHelp(room) && item("Check my board", () => onHelp("check"))}
        {onHelp && allowsHelp(room) && item("Back to my first mistake", () => onHelp("rewind"))}
        {onHelp &&
          asking(
            "Restart",
            `This clears the board${rules.hasTeamBoard ? " for everyone" : ""}. The clock runs on, and Undo brings it all back.`,
            { type: "restart" },
          )}
        {onHelp &&
          rules.canGiveUp &&
          asking("Give up", "You get no time for this puzzle.", { type: "give-up" })}
        {canEnd &&
          asking("End the round", "It ends for everyone, finished or not.", { type: "end" })}
        {isOpenToStudy && (
          <Link className="button" href={`/watch?puzzle=${room.givens.join("")}`}>
            Watch it solved{onHelp && ", as help"}
          </Link>
        )}
        {isOpenToStudy && (
          <Link
            className="button"
            href={
              seed !== null
                ? `/print?seed=${encodeURIComponent(seed)}`
                : `/print?seed=custom/${room.givens.join("")}`
            }
          >
            Print
          </Link>
        )}
      </div>
      <SettingsForm />
    </Dialog>
  );
}
