"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useUrlState } from "@/app/_client/url-state";
import type { RoomContext } from "@/app/_play/context";
import { afterPaint } from "@/app/_ui/after-paint";
import { CONNECTING, RoomConnection, type RoomState } from "@/lib/client/room-connection";
import { formatKey, type RoomKey } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { kindOf, KINDS } from "@/lib/sudoku/difficulty";
import { PLAIN_RULES, plainRulesOf } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { phrase, type Phrase, say, sentences, t } from "@/lib/words/words";
import { BoardCover } from "../_board/board";
import { BoardLayout, BoardTitle } from "../_board/board-layout";
import { Pad } from "../_board/pad";
import { ShapeContext } from "../_board/shape-context";
import { cacheSavedGameList } from "../_client/service-worker";
import { useAudio } from "../_client/sounds";
import { Tools } from "../_play/tools";
import { modeName } from "../_text/mode-names";
import { lazyComponent } from "../_ui/lazy-component";
import { levelName } from "../_ui/levels";
import { extraPuzzleOf } from "./class/extra-puzzle-key";
import { openConnection } from "./early-connection";
import { Game } from "./game";
import { showNotification } from "./notifications";
import { PANELS } from "./panels";

const TurnedAway = lazyComponent(async () => (await import("./join-error")).JoinError);

const BigScreen = lazyComponent(async () => (await import("./screen/big-screen")).BigScreen);

const CONNECTION_ERRORS: Partial<Record<RoomState["status"], Phrase>> = {
  reconnecting: phrase("The site can’t be reached. Check your connection."),
  failing: phrase("The site can’t start a game just now. Your connection is fine."),
};

interface Props {
  readonly roomKey: RoomKey;
  readonly watch?: boolean;
  /** Shows a shared room on the big screen, which takes no seat. */
  readonly screen?: boolean;
  readonly race?: RoomContext;
}

/** A room's page. Give it a React key for each room. */
export function RoomContent({ roomKey, watch = false, screen = false, race }: Props): ReactNode {
  const name = formatKey(roomKey);
  useAudio();
  const url = useUrlState();
  const [live, setLive] = useState<{ connection: RoomConnection; state: RoomState }>();

  useEffect(() => {
    const connection = openConnection(name, watch || screen);
    const stops = [
      connection.state.subscribe((state) => setLive({ connection, state })),
      connection.notifications.subscribe(() => showNotification(connection, screen)),
    ];
    // eslint-disable-next-line react-hooks/set-state-in-effect -- An early connection may have its snapshot already.
    setLive({ connection, state: connection.state.get() });

    return () => {
      for (const stop of stops) stop();
      connection.close();
    };
  }, [name, watch, screen]);

  // The first panel to be shown loads while the socket connects.
  useEffect(() => {
    const { Lobby, Intro, Side, Welcome } = PANELS[roomKey.mode];
    for (const panel of [Lobby ?? Intro ?? Side, Welcome]) panel?.preload();
  }, [roomKey.mode]);

  const { joinError, visible, status } = live?.state ?? CONNECTING;
  const isOnline = status === "online";
  useEffect(() => void (isOnline && cacheSavedGameList()), [isOnline]);
  const hasAnswered = status !== "connecting" || joinError !== null;
  useEffect(() => {
    if (hasAnswered) afterPaint(() => document.documentElement.removeAttribute("data-hurried"));
  }, [hasAnswered]);
  if (joinError) return <TurnedAway roomKey={roomKey} error={joinError} />;
  if (live && visible) {
    const context = { ...live, roomKey, visible, race };
    const extra = extraPuzzleOf(visible, url.get("extra"));
    const { Alerts, Welcome } = PANELS[roomKey.mode];
    return (
      <ShapeContext value={shapeFor(visible.room.rules)}>
        {Welcome && !screen && <Welcome context={context} />}
        {screen ? (
          <BigScreen context={context} />
        ) : extra ? (
          <RoomContent key={extra.name} roomKey={extra} race={context} />
        ) : (
          <Game key={visible.room.round} context={context} />
        )}
        {Alerts && <Alerts context={context} />}
      </ShapeContext>
    );
  }
  const rules =
    roomKey.difficulty === "custom"
      ? plainRulesOf(roomKey.name.split("-")[0])
      : PLAIN_RULES[KINDS[kindOf(roomKey.difficulty)].size];
  const trouble = CONNECTION_ERRORS[status];
  return (
    <BoardLayout
      bar={<BoardTitle title={modeName(roomKey.mode)} detail={levelName(roomKey.difficulty)} />}
      board={
        <ShapeContext value={shapeFor(rules)}>
          <BoardCover>
            {trouble && (
              <p role="status">{sentences(say(trouble), t("This page keeps trying."))}</p>
            )}
          </BoardCover>
        </ShapeContext>
      }
      controls={
        <Pad rules={rules} disabled onPress={() => undefined}>
          <Tools pen="digit" hasHints canPoint={modeOf(roomKey).isOneTeam} />
        </Pad>
      }
    />
  );
}
