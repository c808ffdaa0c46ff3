import type { ReactNode } from "react";
import { isDone, memberOf, type Member } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import { useUrlState } from "../../_client/url-state";
import type { RoomProps } from "../../_play/context";
import { ResultCard } from "../result-card";
import { myHeadline } from "./headlines";
import { Champion, Podium } from "./podium";
import { Standings } from "./standings";
import { lanesOf, Track } from "./track";

/** Shows the player their own board again, to look at or to finish. */
export function ShowBoard({
  context: {
    visible: { room, me },
  },
}: RoomProps): ReactNode {
  const url = useUrlState();
  const member = memberOf(room, me);
  return (
    member?.role === "player" && (
      <button onClick={() => url.set({ board: String(room.round) })}>
        {mayGoOn(member) ? t("Keep solving, just for fun") : t("Show my board")}
      </button>
    )
  );
}

export const mayGoOn = (member: Member | undefined): boolean =>
  member !== undefined && member.tally !== null && !isDone(member);

/** A race's result: the podium, what to do next (its `children`), and how the others stand. */
export function RaceCard({
  context,
  others,
  children,
}: RoomProps & { others?: ReactNode; children: ReactNode }): ReactNode {
  const { visible } = context;
  const { room, me } = visible;
  const racing = lanesOf(visible).filter((lane) => (lane.member.place ?? Infinity) > 3);
  const isUnfinished = mayGoOn(memberOf(room, me));
  const showBoard = <ShowBoard context={context} />;
  return (
    <ResultCard
      context={context}
      headline={myHeadline(visible)}
      picture={
        <>
          <Champion visible={visible} />
          <Podium visible={visible} />
        </>
      }
      others={
        <>
          {!isUnfinished && showBoard}
          {others}
        </>
      }
    >
      {children}
      {isUnfinished && showBoard}
      {room.endedAt !== null ? (
        <Standings context={context} />
      ) : (
        racing.length > 0 && <Track visible={visible} lanes={racing} label={t("Still racing")} />
      )}
    </ResultCard>
  );
}
