import { Crown, UserMinus, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { isConnected, type Presence, presenceOf } from "@/lib/room/presence";
import type { Member, Options } from "@/lib/room/room";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom, RoomContext } from "../_play/context";
import { changeSettings, useSettings } from "../_site/settings";
import { Select, Toggle } from "../_ui/fields";
import { usePolled } from "../_ui/hooks";
import { Invite } from "../_ui/invite";
import { colourOf, isolated, Name } from "../_ui/name";
import { CommandButton } from "./command-button";
import styles from "./room.module.css";

const HEAD_STARTS = Object.fromEntries(
  [0, 5, 15, 30, 60, 120, 180, 300, 600].map((seconds) => [
    String(1000 * seconds),
    seconds === 0 ? "No head start" : `${formatTime(1000 * seconds)} ahead`,
  ]),
);
const PRESENCE_WORDS: Readonly<Record<Presence, string>> = {
  here: "here",
  away: "away",
  grace: "offline",
  gone: "gone",
};
const [HAND_OVER, MUTED, HEARD, REMOVE] = [
  <Crown key="hand-over" />,
  <VolumeX key="muted" />,
  <Volume2 key="heard" />,
  <UserMinus key="remove" />,
];

interface RosterProps {
  readonly context: RoomContext;
  /** Lets the host set them. */
  readonly withHeadStarts?: boolean;
}

function Person({
  context,
  member,
  withHeadStarts = false,
}: RosterProps & { member: Member }): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const { id, seat, role, score, headStartMs } = member;
  const name = labelOf(visible, id);
  const { muted } = useSettings();
  const presence = usePolled(() => presenceOf(member, connection.now()), 1000);
  const isHosting = room.host === me && id !== me;
  const isMuted = muted.includes(id);
  const setsHeadStart = withHeadStarts && room.host === me && role === "player";
  const notes = [
    id === me ? "you" : PRESENCE_WORDS[presence],
    id === room.host && "host",
    role === "spectator" && "watching",
    score > 0 && counted(score, "point"),
    headStartMs > 0 && !setsHeadStart && `${formatTime(headStartMs)} ahead`,
  ];
  const handOver = {
    title: "Hand over?",
    text: `${isolated(name)} will be the host in your place.`,
    yes: "Hand over",
  };
  const remove = {
    title: "Remove this player?",
    text: `${isolated(name)} won’t be able to come back to this room.`,
    yes: "Remove",
  };

  return (
    <li className={styles.person}>
      <span className={styles.dot} data-seat={colourOf(seat)} data-presence={presence} />
      <div className={styles.who}>
        <Name name={name} seat={seat} />
        <span className="muted">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {id !== me && (
        <button
          className="quiet"
          aria-label={`Mute ${name}`}
          title="Mute in chat"
          aria-pressed={isMuted}
          onClick={() =>
            changeSettings({
              muted: isMuted ? muted.filter((each) => each !== id) : [...muted, id],
            })
          }
        >
          {isMuted ? MUTED : HEARD}
        </button>
      )}
      {isHosting && presence === "here" && (room.owner === me || !member.watching) && (
        <CommandButton
          context={context}
          className="quiet"
          aria-label={`Make ${name} the host`}
          title="Make host"
          command={{ type: "hand-over", member: id }}
          question={handOver}
        >
          {HAND_OVER}
        </CommandButton>
      )}
      {isHosting && id !== room.owner && (
        <CommandButton
          context={context}
          className="quiet"
          aria-label={`Remove ${name}`}
          title="Remove from the room"
          command={{ type: "remove", member: id }}
          question={remove}
        >
          {REMOVE}
        </CommandButton>
      )}
      {setsHeadStart && (
        <div className={styles.headStart}>
          <Select
            label={`Head start for ${name}`}
            hideLabel
            options={HEAD_STARTS}
            value={String(headStartMs)}
            onChange={(ms) =>
              void connection.send({ type: "head-start", member: id, ms: Number(ms) })
            }
          />
        </div>
      )}
    </li>
  );
}

export function Roster({ context, withHeadStarts }: RosterProps): ReactNode {
  // Those who only ever looked in are listed while they are here.
  const isListed = (member: Member): boolean =>
    member.role === "player" ||
    (member.role === "spectator" && (member.score > 0 || isConnected(member)));
  return (
    <ul aria-label="People in the room">
      {context.visible.room.members.filter(isListed).map((member) => (
        <Person key={member.id} context={context} member={member} withHeadStarts={withHeadStarts} />
      ))}
    </ul>
  );
}

export function HostOptions({
  context: { connection, visible },
}: {
  context: RoomContext;
}): ReactNode {
  const { room, me } = visible;
  if (room.host !== me) return null;
  const option = (name: keyof Options, label: string): ReactNode => (
    <Toggle
      label={label}
      checked={room.options[name]}
      onChange={(on) => void connection.send({ type: "options", [name]: on })}
    />
  );
  return (
    <fieldset className="stack" aria-label="The host’s options">
      {option("locked", "Lock the room to newcomers")}
      {rulesOf(room).help === "if-allowed" && option("hints", "Allow hints and checks")}
      {room.round === 1 &&
        room.startsAt === null &&
        option("surprise", "Surprise puzzle, that nobody can have tried")}
    </fieldset>
  );
}

export function People({ context, invitation }: InRoom & { invitation: string }): ReactNode {
  const { room } = context.visible;
  return (
    <section className="stack">
      <h2 className="eyebrow">{room.members.length === 1 ? "Invite a friend" : "In the room"}</h2>
      {room.members.length > 1 && <Roster context={context} />}
      <Invite path={pathOf(context.roomKey)} text={invitation} />
      <HostOptions context={context} />
    </section>
  );
}
