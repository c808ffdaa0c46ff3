import type { ReactNode } from "react";
import { isActive } from "@/lib/room/members/presence";
import { humansAmong } from "@/lib/room/race/computers";
import { stillRacing } from "@/lib/room/race/quick-race";
import { playersOf, sameDifficulty } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { formatList } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { usePolled } from "../../_ui/hooks";
import { isolateBidi } from "../../_ui/name";
import { RaceNow } from "../../_widgets/race-now";
import { CommandButton } from "../command-button";
import { RaceCard } from "../race/race-card";

/** Finishers who are still here race again together. Nobody has to wait for those still solving. */
export function QuickResult({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const others = humansAmong(playersOf(room)).filter(({ id }) => id !== me);
  const racing = usePolled(
    () =>
      formatList(
        stillRacing(room, connection.now()).map(({ id }) => isolateBidi(labelOf(visible, id))),
      ),
    1000,
  );
  const hasCompany = usePolled(
    () => others.some((other) => isActive(other, connection.now())),
    1000,
  );
  return (
    <RaceCard context={context}>
      {racing === "" && hasCompany ? (
        <CommandButton context={context} className="primary" command={{ type: "rematch" }}>
          {t("Race again")}
        </CommandButton>
      ) : (
        <RaceNow difficulty={sameDifficulty(room)}>{t("Race again")}</RaceNow>
      )}
      {racing !== "" && (
        <p className="muted centred">
          {t("To stay together, wait for {racing} to finish.", { racing })}
        </p>
      )}
    </RaceCard>
  );
}
