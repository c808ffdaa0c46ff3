import type { ReactNode } from "react";
import { modeOf } from "@/lib/room/modes";
import { allowsHandicaps, memberOf } from "@/lib/room/room";
import { mayDeal } from "@/lib/room/rounds";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { NameForm } from "../../_shell/name-form";
import { Folded } from "../../_ui/folded";
import { CommandButton } from "../command-button";
import { PrivateRoomButton } from "../private-room-button";
import { AddComputer } from "./add-computer";
import { BigScreenLink } from "./big-screen-link";
import { ChangePuzzleForm } from "./change-puzzle-form";
import { HostOptions } from "./host-options";
import { FoldedInvite } from "./invite";
import { People } from "./people";
import { controlsFor } from "./person-actions";
import { ReportInRoom } from "./report";

const Part = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className="stack">
    <h3 className="eyebrow">{title}</h3>
    {children}
  </section>
);

export function RoomOptions({ context }: RoomProps): ReactNode {
  const { roomKey, visible } = context;
  const { room, me } = visible;
  const isHost = room.host === me;
  const isLobby = room.startsAt === null;
  const isPlayer = memberOf(room, me)?.role === "player";
  const isSettingUp = isHost && isLobby;
  const evensOut = isSettingUp && allowsHandicaps(room);
  return (
    <div className="stack loose">
      {!isLobby && !modeOf(room).isOneTeam && <FoldedInvite context={context} />}
      <div className="tiles">
        <BigScreenLink context={context} />
        {isLobby && (
          <CommandButton context={context} command={{ type: "watch", on: isPlayer }}>
            {!isPlayer ? t("Join the race") : isHost ? t("Host without racing") : t("Just watch")}
          </CommandButton>
        )}
      </div>
      {isHost && mayDeal(room) && room.options.rounds === null && (
        <Part title={t("Puzzle")}>
          <ChangePuzzleForm context={context} />
        </Part>
      )}
      {isHost && (
        <Part title={t("Rules")}>
          <HostOptions context={context} />
        </Part>
      )}
      <Part title={evensOut ? t("People and handicaps") : t("People")}>
        {evensOut && (
          <p className="muted">
            {t(
              "A handicap fills in some of a player’s puzzle, so that all can finish together. Press a name to set one.",
            )}
          </p>
        )}
        {evensOut && (
          <CommandButton context={context} command={{ type: "level" }}>
            {t("Level the field")}
          </CommandButton>
        )}
        <People context={context} actionsFor={(member) => controlsFor(context, member)} />
        {isSettingUp && <AddComputer context={context} />}
        <ReportInRoom context={context} />
      </Part>
      <Folded summary={t("Change my name")}>
        <NameForm />
      </Folded>
      {!isHost && isLobby && roomKey.code === undefined && (
        <div className="stack">
          <p className="muted">
            {t("Not the people you expected? Others may be using the same seed.")}
          </p>
          <PrivateRoomButton roomKey={roomKey} />
        </div>
      )}
    </div>
  );
}
