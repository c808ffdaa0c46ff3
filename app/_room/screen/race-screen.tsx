import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { championOf } from "@/lib/room/race/places";
import { memberOf, playersOf } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import type { RoomProps } from "../../_play/context";
import { MemberName } from "../../_ui/name";
import { CommandButton } from "../command-button";
import { Countdown } from "../covers";
import { describePlayers, roundHeadline } from "../race/headlines";
import { LetLatecomersIn } from "../race/panels";
import { Champion, Podium } from "../race/podium";
import { ProvisionalNotice, StartButton } from "../race/provisional-notice";
import { ResultsButton } from "../race/results-button";
import { lanesOf, Track } from "../race/track";
import { JoinInstructions, RoomCode } from "../social/invite";
import { EndRound } from "../social/next-round";
import { RoomOptionsButton } from "../social/room-options-button";
import { useRematchQuestion } from "../social/use-rematch-question";
import { inColumns } from "./fit";
import { PlayerNames } from "./player-names";
import styles from "./screen.module.css";

const ROWS = 17;
const SCORES_SHOWN = 3 * ROWS;

function Scores({ visible }: { visible: VisibleRoom }): ReactNode {
  const { members, options } = visible.room;
  const isMatch = options.matchWins !== null;
  const scorers = members
    .filter(({ role, score }) => role === "player" || (role === "spectator" && score > 0))
    .sort((a, b) => (isMatch ? b.wins - a.wins : 0) || b.score - a.score)
    .slice(0, SCORES_SHOWN);
  return (
    <section className={styles.half}>
      <h2>{isMatch ? "Wins and points so far" : "Points so far"}</h2>
      <div className={styles.fitted}>
        <ol
          className={styles.scores}
          style={inColumns(scorers.length, ROWS)}
          aria-label="Running score"
        >
          {scorers.map(({ id, seat, wins, score }) => (
            <li key={id}>
              <MemberName visible={visible} id={id} seat={seat} />
              {isMatch && wins > 0 && <span>{pluralise(wins, "win")}</span>}
              <b className="number">{score}</b>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** A teacher's laptop is the projector, so a host can run the room from here. */
export function RaceControls({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const isHost = room.host === me && playersOf(room).length > 0;
  const question = useRematchQuestion(context);
  const [isLobby, isOver] = [room.startsAt === null, room.endedAt !== null];
  return (
    <>
      {!isLobby && <RoomCode context={context} />}
      {(isLobby || isOver) && <ResultsButton context={context}>Results</ResultsButton>}
      {isLobby && memberOf(room, me)?.role === "player" && (
        <CommandButton context={context} command={{ type: "watch", on: true }}>
          Give up my seat
        </CommandButton>
      )}
      {room.host === me && <RoomOptionsButton context={context}>Options</RoomOptionsButton>}
      {isHost && isLobby && <StartButton context={context} className="primary" />}
      <LetLatecomersIn context={context} />
      {isHost && !isLobby && !isOver && <EndRound context={context} />}
      {isHost && isOver && (
        <CommandButton
          context={context}
          className="primary"
          command={{ type: "rematch" }}
          question={question}
        >
          {championOf(room) ? "New match" : "Rematch"}
        </CommandButton>
      )}
    </>
  );
}

export function RaceScreen({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room } = visible;
  if (room.startsAt === null)
    return (
      <div className={styles.halves}>
        <div className={styles.wayIn}>
          <JoinInstructions context={context} />
        </div>
        <section className={styles.half}>
          <h2>{describePlayers(playersOf(room))}</h2>
          <PlayerNames visible={visible} />
          <ProvisionalNotice context={context} />
        </section>
      </div>
    );
  if (room.endedAt !== null)
    return (
      <div className={styles.halves}>
        <section className={styles.winners}>
          <h2>{roundHeadline(visible)}</h2>
          <Champion visible={visible} />
          <Podium visible={visible} />
          <ProvisionalNotice context={context} />
        </section>
        <Scores visible={visible} />
      </div>
    );
  // Those with a head start race while the rest, and this screen, are still counting down.
  if (room.givens === null && Object.keys(visible.rivals).length === 0)
    return (
      <div className={styles.countdown}>
        <Countdown context={context} />
      </div>
    );
  const lanes = lanesOf(visible);
  return (
    <div className={styles.fitted}>
      <Track
        visible={visible}
        lanes={lanes}
        label="The race"
        className={styles.lanes}
        style={inColumns(lanes.length, ROWS)}
      />
    </div>
  );
}
