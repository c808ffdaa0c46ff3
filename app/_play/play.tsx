import { type ReactNode, useEffect, useMemo } from "react";
import { BLANK_BOARD, gridOf } from "@/lib/room/board";
import { rulesOf } from "@/lib/room/modes";
import {
  allowsHelp,
  boardOf,
  givensOf,
  historyOf,
  isDone,
  isFullButWrong,
  memberOf,
} from "@/lib/room/room";
import { labelOf } from "@/lib/room/visible-room";
import { Board } from "../_board/board";
import { cellsAfter } from "../_board/cells-after";
import type { KeyGesture } from "../_board/keys";
import { Pad } from "../_board/pad";
import type { Content } from "../_board/square";
import { Stage } from "../_board/stage";
import { useKeys } from "../_board/use-keys";
import { changeSettings, useSettings } from "../_site/settings";
import { afterPaint, useAfterPaint, useStable } from "../_ui/after-paint";
import { lazily } from "../_ui/lazily";
import { toast } from "../_ui/toast";
import type { MenuAction, RoomContext } from "./context";
import { UncheckedNotice, WrongNotice } from "./notices";
import { TOOL_GESTURES, Tools } from "./tools";
import { useHelp } from "./use-help";
import { useInput } from "./use-input";
import { useKeptPens } from "./use-kept-pens";
import { useNoticedBoard } from "./use-noticed-board";
import { usePositionInLink } from "./use-position-in-link";
import { useWakeLock } from "./use-wake-lock";
import { cellsOf } from "./writing";

const Cursors = lazily(async () => (await import("./cursors")).Cursors);
const HelpCard = lazily(async () => (await import("./help-card")).HelpCard);
const Lesson = lazily(async () => (await import("../_board/lesson")).Lesson);

interface PlayProps {
  readonly context: RoomContext;
  /** The line above the board. It gets the way to ask for help while the player can play. */
  readonly bar: (onHelp?: (action: MenuAction) => void) => ReactNode;
  /** Takes the board's place while there is nothing to play on. */
  readonly veil: ReactNode;
  /** Takes the pad's place. */
  readonly panel: ReactNode;
  readonly children: ReactNode;
}

/** One player's board, pad and help, in any mode. */
export function Play({ context, bar, veil, panel, children }: PlayProps): ReactNode {
  const { connection, visible, state } = context;
  const { room, me } = visible;
  const settings = useSettings();
  const member = memberOf(room, me);
  const { hasTeamBoard, canPause } = rulesOf(room);
  const canPlay =
    !veil &&
    member?.role === "player" &&
    !isDone(member) &&
    (room.endedAt === null || member.tally !== null);
  const isVeiled = Boolean(veil);
  // Moving the cursor changes none of this.
  const { sheet, grid, plain } = useMemo(() => {
    const worksheet = {
      ...settings,
      givens: givensOf(room),
      board: isVeiled ? BLANK_BOARD : boardOf(room, me),
    };
    return {
      sheet: worksheet,
      grid: gridOf(worksheet.givens, worksheet.board),
      plain: cellsOf(worksheet),
    };
  }, [settings, room, me, isVeiled]);
  const noticed = useNoticedBoard(connection, sheet.board);
  const help = useHelp(connection, sheet, room.ranked);
  const { hint, mistakes, wrongMarks } = help;
  const step = hint?.steps[hint.index];
  const isHintDrawn = step && hint.stage === 2;
  const input = useInput(sheet, noticed, historyOf(room, me), settings.digitFirst, (command) => {
    // A drawn hint shows its own candidates, and would hide the mark.
    if (isHintDrawn) help.close();
    void connection.send(command);
  });
  useKeptPens(hasTeamBoard ? BLANK_BOARD : sheet.board);
  usePositionInLink(connection, sheet.board, canPlay);
  const selection = canPlay ? input.selection : [];
  const cursor = selection.at(-1) ?? null;

  useEffect(
    () => (hasTeamBoard ? afterPaint(() => connection.locate({ cell: cursor })) : undefined),
    [connection, hasTeamBoard, cursor],
  );

  function onGesture(gesture: KeyGesture): void {
    if (gesture.type === "pause" && canPause && room.endedAt === null)
      return void connection.send({ type: room.stopwatch.pausedAt === null ? "pause" : "resume" });
    if (!canPlay) return;
    if (gesture.type === "auto") changeSettings({ autoCandidates: !settings.autoCandidates });
    else if (gesture.type === "hint" && allowsHelp(room)) help.onward();
    else if (gesture.type === "point" && hasTeamBoard && cursor === null)
      toast("Pick a cell to point at first.");
    else if (gesture.type === "point" && cursor !== null) connection.point(cursor);
    else input.onGesture(gesture);
  }
  useKeys(onGesture, canPlay ? input.echoOf : undefined);
  useWakeLock(canPlay);

  const flagOf = (cell: number): string | undefined => {
    if (mistakes.length > 0) return mistakes.includes(cell) ? "mistake" : undefined;
    return wrongMarks.includes(cell) ? "wrong marks" : undefined;
  };
  const withAuthorAndFlag = (content: Content, cell: number): Content => {
    const seat = hasTeamBoard ? sheet.board.authors[cell] : 0;
    if (seat === 0 && !flagOf(cell)) return content;
    const writer = room.members.find((each) => each.seat === seat);
    const author = writer && labelOf(visible, writer.id);
    return { ...content, seat, author, flag: flagOf(cell) };
  };
  const cells = (
    isHintDrawn
      ? cellsAfter(sheet.givens, grid, hint.steps.slice(0, hint.index), hint.ruledOut).map(
          (content, cell) => ({ ...content, colours: plain[cell].colours }),
        )
      : plain
  ).map(withAuthorAndFlag);
  const picked = input.armed || (selection.length === 1 ? grid[selection[0]] : 0);
  const lit = useAfterPaint(canPlay && settings.highlightDigit && !step ? picked : 0);

  const board = (
    <Board
      label="Sudoku"
      cells={cells}
      selection={selection}
      shadePeers={settings.highlightHouses}
      lit={lit}
      houses={step?.houses}
      coordinates={settings.coordinates || step !== undefined}
      solved={Boolean(member?.finish)}
      onCell={canPlay ? input.onCell : undefined}
      onFocus={input.onFocus}
    >
      {isHintDrawn && <Lesson step={step} />}
      {hasTeamBoard && room.endedAt === null && (
        <Cursors connection={connection} visible={visible} cursors={state.cursors} />
      )}
    </Board>
  );
  const onPress = useStable((value: string) => {
    const gesture = TOOL_GESTURES[value];
    if (gesture) onGesture(gesture);
    else input.onPadDigit(Number(value));
  });
  const onHelp = useStable((type: MenuAction) =>
    type === "fill" ? onGesture({ type }) : help.ask(type),
  );
  const padGrid = useAfterPaint(isVeiled ? undefined : grid);
  const { pen, armed, isErasing } = input;
  const hasHints = allowsHelp(room);
  const pad = useMemo(
    () => (
      <Pad grid={padGrid} pen={pen} armed={armed} disabled={!canPlay} onPress={onPress}>
        <Tools pen={pen} isErasing={isErasing} hasHints={hasHints} canPoint={hasTeamBoard} />
      </Pad>
    ),
    [padGrid, pen, armed, isErasing, canPlay, onPress, hasHints, hasTeamBoard],
  );
  const isHelpOpen = hint !== null || mistakes.length + wrongMarks.length > 0;
  // With no moves waiting, the server has seen this very grid, and has not called it solved.
  const isWrong =
    canPlay && state.waiting === 0 && isFullButWrong(room, me) && mistakes.length === 0;

  const isUnchecked =
    canPlay &&
    !grid.includes(0) &&
    state.waiting > 0 &&
    (state.status !== "online" || state.isLate);

  return (
    <Stage bar={bar(canPlay ? onHelp : undefined)} board={veil ?? board} controls={panel ?? pad}>
      {isWrong && <WrongNotice onCheck={allowsHelp(room) ? () => help.ask("check") : undefined} />}
      {isUnchecked && <UncheckedNotice />}
      {canPlay && isHelpOpen && <HelpCard help={help} />}
      {children}
    </Stage>
  );
}
