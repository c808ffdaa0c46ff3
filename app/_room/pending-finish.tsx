import type { ReactNode } from "react";
import { modeOf } from "@/lib/room/modes";
import { boardOf, isDone, looksSolved, memberOf, sameDifficulty } from "@/lib/room/room";
import { elapsedOf } from "@/lib/room/time/clock";
import { t } from "@/lib/words/words";
import type { RoomContext, RoomProps } from "../_play/context";
import { Link } from "../_shell/link";
import { ResultFrame } from "./result-frame";

/** Whether the player has solved the board, and the site has yet to hear of it. */
export function isFinishPending({ state, visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  const isCutOff = state.waiting > 0 && (state.status !== "online" || state.isLate);
  return isCutOff && member !== undefined && !isDone(member) && looksSolved(room, me);
}

/** It is not lazy, since it is needed just when no script can be loaded. */
export function PendingFinish({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const { clock, canPause } = modeOf(room);
  const isTimedByArrival = clock === "arrival";
  const timeMs = isTimedByArrival ? undefined : elapsedOf(room, me, boardOf(room, me).movedAt);
  return (
    <ResultFrame context={context} headline={t("Solved!")} timeMs={timeMs}>
      <p className="muted" role="status">
        {isTimedByArrival
          ? t("Your time is taken when the last move reaches the site.")
          : t("It is saved here, and joins My games when you are back online.")}
      </p>
      {canPause && (
        <Link className="button primary" href={`/solo/${sameDifficulty(room)}`}>
          {t("New puzzle")}
        </Link>
      )}
    </ResultFrame>
  );
}
