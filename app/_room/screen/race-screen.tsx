import type { ReactNode } from "react";
import { isUnderWay } from "@/lib/room/race/competition";
import { isFinal, memberOf, playersOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import { cue } from "../../_client/sounds";
import type { RoomProps } from "../../_play/context";
import { useOnChange } from "../../_ui/hooks";
import { ClassGoal } from "../class/goal";
import { CommandButton } from "../command-button";
import { FinalGrids } from "../competition/final-grids";
import { describeCompetition } from "../competition/rules";
import { Countdown } from "../covers";
import { describePlayers } from "../race/describe-players";
import { nextRoundLabel } from "../race/headlines";
import { LetLatecomersIn } from "../race/panels";
import { ProvisionalNotice, StartButton } from "../race/provisional-notice";
import { ResultsButton } from "../race/results-button";
import { shownLanes, Track } from "../race/track";
import { JoinInstructions, RoomCode } from "../social/invite";
import { EndRound } from "../social/next-round";
import { RoomOptionsButton } from "../social/room-options-button";
import { useRematchQuestion } from "../social/use-rematch-question";
import { Ceremony } from "./ceremony";
import { FinishStage } from "./finish-stage";
import { inColumns, ROWS } from "./fit";
import { PlayerNames } from "./player-names";
import { Scores } from "./scores";
import styles from "./screen.module.css";

/** A teacher's laptop is the projector, so a host can run the room from here. */
export function RaceControls({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const isHost = room.host === me && playersOf(room).length > 0;
  const question = useRematchQuestion(context);
  const [isLobby, isOver] = [room.startsAt === null, room.endedAt !== null];
  return (
    <>
      {(!isLobby || isUnderWay(room)) && <RoomCode context={context} />}
      {(isLobby || isOver) && <ResultsButton context={context}>{t("Results")}</ResultsButton>}
      {isLobby && memberOf(room, me)?.role === "player" && (
        <CommandButton context={context} command={{ type: "watch", on: true }}>
          {t("Give up my seat")}
        </CommandButton>
      )}
      {room.host === me && <RoomOptionsButton context={context}>{t("Options")}</RoomOptionsButton>}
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
          {nextRoundLabel(room)}
        </CommandButton>
      )}
    </>
  );
}

function Race({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const lanes = shownLanes(visible);
  useOnChange(lanes.at(0)?.member.id, () => cue("overtake"));
  if (isFinal(visible.room))
    return (
      <div className={styles.final}>
        <FinalGrids visible={visible} />
        <FinishStage context={context} />
      </div>
    );
  const track = (
    <div className={styles.fitted}>
      <Track
        visible={visible}
        lanes={lanes}
        label={t("The race")}
        className={styles.lanes}
        style={inColumns(lanes.length, ROWS)}
      />
      <FinishStage context={context} />
    </div>
  );
  if (!visible.room.options.gentle) return track;
  return (
    <div className={`${styles.half} ${styles.withGoal}`}>
      <ClassGoal visible={visible} />
      {track}
    </div>
  );
}

export function RaceScreen({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room } = visible;
  if (room.startsAt === null)
    return (
      <div className={styles.halves}>
        {isUnderWay(room) ? (
          <Scores visible={visible} />
        ) : (
          <div className={`${styles.ticket} ${styles.wayIn}`}>
            <JoinInstructions context={context} />
          </div>
        )}
        <section className={styles.half}>
          <h2>{isFinal(room) ? t("Finalists") : describePlayers(playersOf(room))}</h2>
          <PlayerNames visible={visible} />
          <ProvisionalNotice context={context} />
          {room.options.rounds !== null && !isUnderWay(room) && (
            <p className={styles.rule}>{describeCompetition(room)}</p>
          )}
        </section>
      </div>
    );
  if (room.endedAt !== null) return <Ceremony context={context} />;
  // Those with a head start race while the rest, and this screen, are still counting down.
  if (room.givens === null && Object.keys(visible.rivals).length === 0)
    return (
      <div className={styles.countdown}>
        <Countdown context={context} />
      </div>
    );
  return <Race context={context} />;
}
