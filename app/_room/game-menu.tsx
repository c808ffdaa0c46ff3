import type { ReactNode } from "react";
import type { Command, HelpCommand } from "@/lib/room/commands";
import { allowsHelp } from "@/lib/room/room";
import { beginsAtOnce } from "@/lib/room/rounds";
import { SettingsForm } from "../_site/settings-form";
import { Dialog } from "../_ui/dialog";
import { Link } from "../_ui/link";
import type { RoomContext } from "./context";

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
  const isSeeded = room.seed !== null && room.mode !== "daily";
  const isOpenToStudy = room.givens !== null && (beginsAtOnce(room) || room.endedAt !== null);

  return (
    <Dialog title="This game" onClose={onClose}>
      {isSeeded && (
        <p className="muted">
          Seed:{" "}
          <bdi>
            {room.difficulty}/{room.seed}
          </bdi>
        </p>
      )}
      <div className="tiles">
        {onHelp && allowsHelp(room) && item("Check my board", () => onHelp("check"))}
        {onHelp && allowsHelp(room) && item("Back to my first mistake", () => onHelp("rewind"))}
        {onHelp &&
          asking(
            "Restart",
            `This clears the board${room.mode === "coop" ? " for everyone" : ""}. The clock runs on, and Undo brings it all back.`,
            { type: "restart" },
          )}
        {onHelp &&
          !beginsAtOnce(room) &&
          asking("Give up", "You get no time for this puzzle.", { type: "give-up" })}
        {room.host === me &&
          room.endedAt === null &&
          ["race", "coop"].includes(room.mode) &&
          asking("End the round", "It ends for everyone, finished or not.", { type: "end" })}
        {isOpenToStudy && (
          <Link className="button" href={`/watch?puzzle=${room.givens.join("")}`}>
            Watch it solved
          </Link>
        )}
        {isOpenToStudy && (
          <Link
            className="button"
            href={
              isSeeded
                ? `/print?seed=${encodeURIComponent(`${room.difficulty}/${room.seed}`)}`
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
