import { Crown, Dices, UserMinus, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { presenceOf } from "@/lib/room/members/presence";
import { isComputer } from "@/lib/room/race/computers";
import { allowsHandicaps, type Member } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { changeSettings, useSettings } from "../../_client/settings";
import type { RoomContext, RoomProps } from "../../_play/context";
import { describeHandicap } from "../../_text/handicap";
import type { Confirmation } from "../../_ui/confirm";
import { choicesOf, Select } from "../../_ui/fields";
import { isolateBidi } from "../../_ui/name";
import { CommandButton } from "../command-button";

type Props = RoomProps & { readonly member: Member };

const SHARES = [1, 0.75, 0.5, 0.35, 0.25, 0.15, 0.1];
const HEAD_STARTS_MS = [0, 5, 15, 30, 60, 120, 180, 300, 600].map((seconds) => 1000 * seconds);

function HandicapControls({ context: { connection, visible }, member }: Props): ReactNode {
  const { id, share, headStartMs } = member;
  const name = labelOf(visible, id);
  return (
    <div className="stack">
      <Select
        label={t("Handicap for {name}", { name })}
        options={choicesOf(SHARES, share, (each) =>
          each === 1 ? t("The whole puzzle") : describeHandicap(each),
        )}
        value={String(share)}
        onChange={(picked) =>
          void connection.send({ type: "handicap", member: id, share: Number(picked) })
        }
      />
      <Select
        label={t("Head start for {name}", { name })}
        options={choicesOf(HEAD_STARTS_MS, headStartMs, (ms) =>
          ms === 0 ? t("No head start") : t("{time} head start", { time: formatTime(ms) }),
        )}
        value={String(headStartMs)}
        onChange={(ms) => void connection.send({ type: "head-start", member: id, ms: Number(ms) })}
      />
    </div>
  );
}

function PersonActions({ context, member }: Props): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const { id } = member;
  const { muted } = useSettings();
  const name = labelOf(visible, id);
  if (isComputer(id))
    return (
      <CommandButton context={context} command={{ type: "remove", member: id }}>
        <UserMinus /> {t("Remove")}
      </CommandButton>
    );
  const isMuted = muted.includes(id);
  const isHost = room.host === me;
  const canHost =
    presenceOf(member, connection.now()) === "here" && (room.owner === me || !member.watching);

  const action = (
    type: "hand-over" | "replace-name" | "remove",
    label: string,
    icon: ReactNode,
    question: Confirmation,
  ): ReactNode => (
    <CommandButton context={context} command={{ type, member: id }} question={question}>
      {icon} {label}
    </CommandButton>
  );
  return (
    <>
      <button
        onClick={() =>
          changeSettings({ muted: isMuted ? muted.filter((each) => each !== id) : [...muted, id] })
        }
      >
        {isMuted ? <Volume2 /> : <VolumeX />} {isMuted ? t("Unmute") : t("Mute in chat")}
      </button>
      {isHost &&
        canHost &&
        action("hand-over", t("Make host"), <Crown />, {
          title: t("Hand over?"),
          text: t("{name} will be the host in your place.", { name: isolateBidi(name) }),
          yes: t("Hand over"),
        })}
      {isHost &&
        id !== room.owner &&
        action("replace-name", t("Replace name"), <Dices />, {
          title: t("Replace this name?"),
          text: t("In this room, {name} will have a friendly name that they can’t change.", {
            name: isolateBidi(name),
          }),
          yes: t("Replace"),
        })}
      {isHost &&
        id !== room.owner &&
        member.role !== "removed" &&
        action("remove", t("Remove"), <UserMinus />, {
          title: t("Remove this player?"),
          text: t("{name} won’t be able to come back to this room.", { name: isolateBidi(name) }),
          yes: t("Remove"),
        })}
    </>
  );
}

/** The controls behind a person's name, or false if they have none. */
export function controlsFor(context: RoomContext, member: Member): ReactNode {
  const { room, me } = context.visible;
  const isSettingUp = room.host === me && room.startsAt === null;
  const hasHandicap = isSettingUp && member.role === "player" && allowsHandicaps(room);
  const hasActions = member.id !== me && (isSettingUp || !isComputer(member.id));
  return (
    (hasHandicap || hasActions) && (
      <>
        {hasHandicap && <HandicapControls context={context} member={member} />}
        {hasActions && (
          <div className="tiles">
            <PersonActions context={context} member={member} />
          </div>
        )}
      </>
    )
  );
}
