import { type ReactNode, useEffect, useMemo } from "react";
import { blankBoard, gridOf } from "@/lib/room/board/board";
import { modeOf } from "@/lib/room/modes";
import {
  allowsHelp,
  boardOf,
  givensOf,
  historyOf,
  isDone,
  looksSolved,
  memberOf,
  sharesBoard,
} from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { canShowPictures } from "@/lib/sudoku/pictures";
import { shapeFor } from "@/lib/sudoku/shape";
import { t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { BoardLayout } from "../_board/board-layout";
import type { KeyGesture } from "../_board/keys";
import { Pad } from "../_board/pad";
import type { CellContent, Flag } from "../_board/square";
import { useKeys } from "../_board/use-keys";
import { changeSettings, useSettings, useSymbols } from "../_client/settings";
import { afterPaint, useAfterPaint, useStableCallback } from "../_ui/after-paint";
import { lazyComponent } from "../_ui/lazy-component";
import { rich } from "../_ui/rich";
import { toast } from "../_ui/toast";
import { Completions } from "./completions";
import type { MenuAction, RoomContext } from "./context";
import { cellsOf } from "./move-commands";
import { WrongNotice } from "./notices";
import { TOOL_GESTURES, Tools } from "./tools";
import { useAutoExpertPens } from "./use-auto-expert-pens";
import { useBoardAsSeen } from "./use-board-as-seen";
import { useHelp } from "./use-help";
import { useInput } from "./use-input";
import { useMissed } from "./use-missed";
import { useMistakesAtOnce } from "./use-mistakes-at-once";
import { usePositionInLink } from "./use-position-in-link";
import { useSentHint } from "./use-sent-hint";
import { useWakeLock } from "./use-wake-lock";

const Cursors = lazyComponent(async () => (await import("./cursors")).Cursors);
const NewsLine = lazyComponent(async () => (await import("../_widgets/people-list")).NewsLine);
const PicturesToggle = lazyComponent(
  async () => (await import("../_widgets/pictures-toggle")).PicturesToggle,
);
const VariantNote = lazyComponent(async () => (await import("./variant-note")).VariantNote);
const HelpCard = lazyComponent(async () => (await import("./help-card")).HelpCard);

interface PlayProps {
  readonly context: RoomContext;
  /** The line above the board. It gets `onHelp` while the player can play. */
  readonly bar: (onHelp?: (action: MenuAction) => void) => ReactNode;
  /** Takes the board's place while there is nothing to play on. */
  readonly cover: ReactNode;
  /** Takes the pad's place. */
  readonly panel: ReactNode;
  /** The server may not know yet. */
  readonly isSolved: boolean;
  readonly children: ReactNode;
}

export function Play({ context, bar, cover, panel, isSolved, children }: PlayProps): ReactNode {
  const { connection, visible, state } = context;
  const { room, me } = visible;
  const settings = useSettings();
  const member = memberOf(room, me);
  const { canPause, canShowMistakes } = modeOf(room);
  const isShared = sharesBoard(room, me);
  const canPlay =
    !cover &&
    !isSolved &&
    member?.role === "player" &&
    !isDone(member) &&
    (room.endedAt === null || member.tally !== null);
  const isCovered = Boolean(cover);
  const { rules } = shapeFor(room.rules);
  const symbols = useSymbols(rules);
  const blank = blankBoard(shapeFor(rules));
  // Moving the cursor changes none of this.
  const { sheet, grid, plain } = useMemo(() => {
    const worksheet = {
      ...settings,
      givens: givensOf(room),
      rules,
      board: isCovered ? blank : boardOf(room, me),
    };
    return {
      sheet: worksheet,
      grid: gridOf(worksheet.givens, worksheet.board),
      plain: cellsOf(worksheet),
    };
  }, [settings, room, me, isCovered, rules, blank]);
  const noticed = useBoardAsSeen(connection, sheet.board);
  const help = useHelp(connection, sheet, room.ranked);
  const { hint, mistakes, wrongMarks } = help;
  useSentHint(context, canPlay, help);
  const input = useInput(sheet, noticed, historyOf(room, me), settings.digitFirst, (command) => {
    // A drawn hint may show its own candidates, and would hide the new note.
    if (hint?.stage === "why") help.close();
    void connection.send(command);
  });
  useAutoExpertPens(isShared ? blank : sheet.board);
  usePositionInLink(connection, sheet.board, canPlay);
  const selection = canPlay ? input.selection : [];
  const cursor = selection.at(-1) ?? null;

  useEffect(
    () => (isShared ? afterPaint(() => connection.sendWhereabouts({ cell: cursor })) : undefined),
    [connection, isShared, cursor],
  );

  function onGesture(gesture: KeyGesture): void {
    if (gesture.type === "pause" && canPause && room.endedAt === null)
      return void connection.send({ type: room.stopwatch.pausedAt === null ? "pause" : "resume" });
    if (!canPlay) return;
    if (gesture.type === "auto") changeSettings({ autoCandidates: !settings.autoCandidates });
    else if (gesture.type === "hint" && allowsHelp(room)) help.next();
    else if (gesture.type === "point" && isShared && cursor === null)
      toast(t("Pick a square to point at first."));
    else if (gesture.type === "point" && cursor !== null) connection.point(cursor);
    else input.onGesture(gesture);
  }
  useKeys(onGesture, canPlay && !symbols ? input.echoOf : undefined);
  useWakeLock(canPlay);

  const missed = useMissed(context);
  const showsMistakes = settings.showMistakes && canShowMistakes && canPlay;
  const mistakesAtOnce = useMistakesAtOnce(connection, sheet.board.entry, showsMistakes);
  const flagOf = (cell: number): Flag | undefined => {
    if (mistakesAtOnce.includes(cell)) return "mistake";
    if (mistakes.length > 0) return mistakes.includes(cell) ? "mistake" : undefined;
    if (wrongMarks.includes(cell)) return "notes";
    return missed?.isFresh && missed.cells.includes(cell) && grid[cell] !== 0 ? "new" : undefined;
  };
  const withAuthorAndFlag = (content: CellContent, cell: number): CellContent => {
    const seat = isShared ? sheet.board.authors[cell] : 0;
    if (seat === 0 && !flagOf(cell)) return content;
    const writer = room.members.find((each) => each.seat === seat);
    const author = writer && labelOf(visible, writer.id);
    return { ...content, seat, author, flag: flagOf(cell) };
  };
  const cells = plain.map(withAuthorAndFlag);
  const drawn = hint?.draw(cells);
  const paintedGrid = useAfterPaint(isCovered ? undefined : grid);
  const picked = input.armed || (selection.length === 1 ? grid[selection[0]] : 0);
  const lit = useAfterPaint(canPlay && settings.highlightDigit && !hint ? picked : 0);

  const board = (
    <Board
      label={t("Sudoku")}
      cells={drawn?.cells ?? cells}
      rules={rules}
      symbols={symbols}
      selection={selection}
      shadePeers={settings.highlightHouses}
      lit={lit}
      houses={drawn?.houses}
      coordinates={settings.coordinates}
      solved={isSolved}
      onCell={canPlay ? input.onCell : undefined}
      onFocus={input.onFocus}
    >
      {drawn?.children}
      {paintedGrid && <Completions grid={paintedGrid} />}
      {isShared && room.endedAt === null && (
        <Cursors connection={connection} visible={visible} cursors={state.cursors} />
      )}
    </Board>
  );
  const onPress = useStableCallback((value: string) => {
    const gesture = TOOL_GESTURES[value];
    if (gesture) onGesture(gesture);
    else input.onPadDigit(Number(value));
  });
  const onHelp = useStableCallback((type: MenuAction) =>
    type === "fill" ? onGesture({ type }) : help.ask(type),
  );
  const { pen, armed, isErasing } = input;
  const hasHints = allowsHelp(room);
  const pad = useMemo(
    () => (
      <Pad
        rules={rules}
        symbols={symbols}
        grid={paintedGrid}
        pen={pen}
        armed={armed}
        disabled={!canPlay}
        onPress={onPress}
      >
        <Tools pen={pen} isErasing={isErasing} hasHints={hasHints} canPoint={isShared} />
      </Pad>
    ),
    [rules, symbols, paintedGrid, pen, armed, isErasing, canPlay, onPress, hasHints, isShared],
  );
  const isHelpOpen = hint !== null || mistakes.length + wrongMarks.length > 0;
  const isWrong = canPlay && !grid.includes(0) && !looksSolved(room, me) && mistakes.length === 0;

  return (
    <BoardLayout
      bar={bar(canPlay ? onHelp : undefined)}
      board={cover ?? board}
      controls={panel ?? pad}
    >
      {missed?.isFresh && (
        <p className="notice" role="status">
          {rich("While you were away: {news}", { news: <NewsLine news={missed} /> })}
        </p>
      )}
      {isWrong && <WrongNotice onCheck={allowsHelp(room) ? () => help.ask("check") : undefined} />}
      {canPlay && isHelpOpen && <HelpCard help={help} />}
      {canPlay && !isHelpOpen && shapeFor(rules).isVariant && (
        <VariantNote grid={grid} shape={shapeFor(rules)} selection={selection} />
      )}
      {canPlay && canShowPictures(rules.size) && <PicturesToggle rules={rules} />}
      {children}
    </BoardLayout>
  );
}
