import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import type { ReactNode } from "react";
import type { Command } from "@/lib/room/commands";
import { modeOf } from "@/lib/room/modes";
import { allowsHelp, boardIdOf, givensOf, isRunning, memberOf, sharesBoard } from "@/lib/room/room";
import { mayEnd } from "@/lib/room/rounds";
import { sentences, t } from "@/lib/words/words";
import { useToday } from "../_client/use-today";
import { type MenuAction, type RoomContext, seedOf } from "../_play/context";
import { Link } from "../_shell/link";
import { rich } from "../_ui/rich";
import { ExpertTools } from "../_widgets/expert-tools";
import { confirmAndSend } from "./command-button";
import { endWarningOf } from "./end-warning";

export function GameMenu({
  context,
  onHelp,
  onClose,
}: {
  context: RoomContext;
  onHelp?: (action: MenuAction) => void;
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
    item(
      yes,
      () =>
        void confirmAndSend(context, command, {
          title: t("{action}?", { action: yes }),
          text,
          yes,
        }),
    );
  const mode = modeOf(room);
  const seed = seedOf(room);
  const member = memberOf(room, me);
  const canEnd =
    isRunning(room) && member !== undefined && mayEnd(room, member, context.connection.now());
  const isOpenToStudy =
    room.givens !== null && (mode.clock === "attended" || room.endedAt !== null);
  const puzzle = { givens: givensOf(room), rules: room.rules, credit: room.credit };
  const isDaily = mode.puzzle === "day";
  const inPlay = useToday(isDaily).data?.inPlay;
  // The solver refuses a daily until its leaderboard has closed.
  const isSecret =
    isDaily &&
    (inPlay?.some(({ date, difficulty }) => date === room.seed && difficulty === room.difficulty) ??
      true);

  return (
    <>
      <div className="tiles">
        {onHelp && allowsHelp(room) && item(t("Check my board"), () => onHelp("check"))}
        {onHelp && allowsHelp(room) && item(t("Back to my first mistake"), () => onHelp("rewind"))}
        {onHelp && item(t("Fill in all notes"), () => onHelp("fill"))}
        {onHelp &&
          asking(
            t("Restart"),
            sentences(
              sharesBoard(room, me)
                ? t("This clears the board for everyone.")
                : t("This clears the board."),
              t("The clock runs on, and Undo brings it all back."),
            ),
            { type: "restart" },
          )}
        {onHelp &&
          mode.canGiveUp &&
          isRunning(room) &&
          asking(t("Give up"), t("You get no time for this puzzle."), { type: "give-up" })}
        {canEnd && asking(t("End the round"), endWarningOf(room), { type: "end" })}
        {isOpenToStudy && !isSecret && (
          <Link className="button" href={`/watch?puzzle=${toPuzzleText(puzzle)}`}>
            {t("Show the solution")}
          </Link>
        )}
        {isOpenToStudy && (
          <Link
            className="button"
            href={
              seed !== null
                ? `/print?seed=${encodeURIComponent(seed)}`
                : `/print?seed=custom/${toPuzzleText(puzzle)}`
            }
          >
            {t("Print")}
          </Link>
        )}
      </div>
      {seed !== null && (
        <p className="muted">{rich("Seed: {seed}", { seed: <bdi translate="no">{seed}</bdi> })}</p>
      )}
      {room.givens !== null && room.stopwatch.pausedAt === null && (
        <ExpertTools
          puzzle={puzzle}
          layers={room.boards[boardIdOf(room, me)] ?? null}
          isOpenToStudy={isOpenToStudy && !isSecret}
        />
      )}
    </>
  );
}
