import { Crown, Dices, UserMinus, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { presenceOf } from "@/lib/room/members/presence";
import { isComputer } from "@/lib/room/race/computers";
import type { Member } from "@/lib/room/room";
import { labelOf } from "@/lib/room/view/visible-room";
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
        label={`Handicap for ${name}`}
        options={choicesOf(SHARES, share, (each) =>
          each === 1 ? "The whole puzzle" : describeHandicap(each),
        )}
        value={String(share)}
        onChange={(picked) =>
          void connection.send({ type: "handicap", member: id, share: Number(picked) })
        }
      />
      <Select
        label={`Head start for ${name}`}
        options={choicesOf(HEAD_STARTS_MS, headStartMs, (ms) =>
          ms === 0 ? "No head start" : `${formatTime(ms)} head start`,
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
        <UserMinus /> Remove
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
        {isMuted ? <Volume2 /> : <VolumeX />} {isMuted ? "Unmute" : "Mute in chat"}
      </button>
      {isHost &&
        canHost &&
        action("hand-over", "Make host", <Crown />, {
          title: "Hand over?",
          text: `${isolateBidi(name)} will be the host in your place.`,
          yes: "Hand over",
        })}
      {isHost &&
        id !== room.owner &&
        action("replace-name", "Replace name", <Dices />, {
          title: "Replace this name?",
          text: `In this room, ${isolateBidi(name)} will have a friendly name that they can’t change.`,
          yes: "Replace",
        })}
      {isHost &&
        id !== room.owner &&
        member.role !== "removed" &&
        action("remove", "Remove", <UserMinus />, {
          title: "Remove this player?",
          text: `${isolateBidi(name)} won’t be able to come back to this room.`,
          yes: "Remove",
        })}
    </>
  );
}

/** The controls behind a person's name, or false if they have none. */
export function controlsFor(context: RoomContext, member: Member): ReactNode {
  const { room, me } = context.visible;
  const isSettingUp = room.host === me && room.startsAt === null;
  const hasHandicap = isSettingUp && member.role === "player";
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
