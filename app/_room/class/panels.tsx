import type { ReactNode } from "react";
import { useUrlState } from "@/app/_client/url-state";
import type { RoomProps } from "@/app/_play/context";
import { Name } from "@/app/_ui/name";
import { speedOf } from "@/lib/room/race/places";
import { digitsFound } from "@/lib/room/race/standings";
import { memberOf, type Member, type Room } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { formatDetails, formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { entrantOf, isMine } from "../race/entrants";
import { nextRoundLabel, roundHeadline } from "../race/headlines";
import { mayGoOn, ShowBoard } from "../race/race-card";
import raceStyles from "../race/race.module.css";
import { RaceResult } from "../race/result";
import { resultOf, shownLanes, Track } from "../race/track";
import { ResultCard } from "../result-card";
import { ResultFrame } from "../result-frame";
import { NextRound } from "../social/next-round";
import { ClassGoal } from "./goal";

/* What a pupil sees in place of the rivals and the standings. No child is shown at the bottom. */

/** A smaller gain is chance. */
const CLEARLY_FASTER = 1.05;

const highPlaceOf = (visible: VisibleRoom): number | null =>
  shownLanes(visible).find(({ member }) => isMine(visible, member))?.place ?? null;

export function OwnProgress({ context: { visible } }: RoomProps): ReactNode {
  const me = memberOf(visible.room, visible.me);
  if (me?.role !== "player" || visible.room.givens === null) return null;
  const place = highPlaceOf(visible);
  return (
    <div className="stack" data-under-pad>
      <p className="row apart">
        {me.team === undefined ? (
          <span>{t("Your digits")}</span>
        ) : (
          <Name {...entrantOf(visible, me)} />
        )}
        <b>{formatDetails([resultOf(visible, me), place !== null && formatOrdinal(place)])}</b>
      </p>
      <ClassGoal visible={visible} />
    </div>
  );
}

export const ClassOverview = ({ context: { visible } }: RoomProps): ReactNode => (
  <section className={`card ${raceStyles.overview}`} aria-label={t("The race")}>
    <ClassGoal visible={visible} />
    <Track visible={visible} lanes={shownLanes(visible)} label={t("Racers")} />
  </section>
);

function headlineOf(visible: VisibleRoom, me: Member | undefined): string {
  if (me?.role !== "player") return roundHeadline(visible);
  const place = highPlaceOf(visible);
  if (place !== null)
    return place === 1 ? t("You won!") : t("You came {place}!", { place: formatOrdinal(place) });
  if (me.finish) return t("Solved!");
  const count = digitsFound(visible, me);
  return count > 0
    ? t("You found {count, plural, one {# digit} other {# digits}}", { count })
    : t("Good try!");
}

function Improvement({ room, me }: { room: Room; me: Member }): ReactNode {
  const [before, speed] = [me.lastSpeed, speedOf(room, me)];
  if (before === undefined || speed <= CLEARLY_FASTER * before) return null;
  return (
    <p className="notice">
      {t("Faster than last round! Digits a minute: {speed, number}, up from {before, number}.", {
        speed,
        before,
      })}
    </p>
  );
}

function AnotherPuzzle({ round, children }: { round: number; children: ReactNode }): ReactNode {
  const url = useUrlState();
  const nth = Number(url.get("extra")?.replace(`${round}-`, "")) || 0;
  return (
    <button className="primary" onClick={() => url.set({ extra: `${round}-${nth + 1}` })}>
      {children}
    </button>
  );
}

export function ClassResult({ context }: RoomProps): ReactNode {
  const { visible } = context;
  const { room } = visible;
  const me = memberOf(room, visible.me);
  // The teacher's own device shows everyone.
  if (room.owner === visible.me) return <RaceResult context={context} />;
  const isPupil = me?.role === "player";
  return (
    <ResultCard
      context={context}
      headline={headlineOf(visible, me)}
      others={!mayGoOn(me) && <ShowBoard context={context} />}
    >
      {isPupil && <Improvement room={room} me={me} />}
      <ClassGoal visible={visible} />
      {mayGoOn(me) && <ShowBoard context={context} />}
      {isPupil && !mayGoOn(me) && (
        <AnotherPuzzle round={room.round}>{t("Another puzzle while you wait")}</AnotherPuzzle>
      )}
      {room.endedAt !== null && <NextRound context={context} label={nextRoundLabel(room)} />}
    </ResultCard>
  );
}

export function ExtraSide({ context: { race } }: RoomProps): ReactNode {
  const url = useUrlState();
  return (
    race && (
      <>
        <ClassGoal visible={race.visible} />
        <button onClick={() => url.set({ extra: null })}>{t("Back to the class")}</button>
      </>
    )
  );
}

export const ExtraResult = ({ context }: RoomProps): ReactNode => (
  <ResultFrame context={context} headline={t("Solved!")}>
    <AnotherPuzzle round={context.race?.visible.room.round ?? 0}>{t("New puzzle")}</AnotherPuzzle>
  </ResultFrame>
);
