import { UserMinus, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/room/key";
import type { Member, Options } from "@/lib/room/room";
import { changeSettings, useSettings } from "../_site/settings";
import { Select, Toggle } from "../_ui/fields";
import { Invite } from "../_ui/invite";
import { colourOf, isolated, Name } from "../_ui/name";
import type { RoomContext } from "./context";
import styles from "./room.module.css";

const HEAD_STARTS = Object.fromEntries(
  [0, 5, 15, 30, 60, 120, 180, 300, 600].map((seconds) => [
    String(1000 * seconds),
    seconds === 0 ? "No head start" : `${formatTime(1000 * seconds)} ahead`,
  ]),
);
const [MUTED, HEARD, REMOVE] = [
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
  const { connection, state, visible, confirm } = context;
  const { room, me } = visible;
  const { id, name, seat, role, score, headStartMs } = member;
  const { muted } = useSettings();
  const attendee = state.attendees.find(({ player }) => player === id);
  const presence = attendee ? (attendee.away ? "away" : "here") : "offline";
  const isMuted = muted.includes(id);
  const setsHeadStart = withHeadStarts && room.host === me && role === "player";
  const notes = [
    id === me ? "you" : presence,
    id === room.host && "host",
    role === "spectator" && "watching",
    score > 0 && counted(score, "point"),
    headStartMs > 0 && !setsHeadStart && `${formatTime(headStartMs)} ahead`,
  ];
  const remove = (): void =>
    confirm({
      title: "Remove this player?",
      text: `${isolated(name)} won’t be able to come back to this room.`,
      yes: "Remove",
      onYes: () => void connection.send({ type: "remove", member: id }),
    });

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
      {id !== me && room.host === me && (
        <button
          className="quiet"
          aria-label={`Remove ${name}`}
          title="Remove from the room"
          onClick={remove}
        >
          {REMOVE}
        </button>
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
  const isListed = ({ id, role, score }: Member): boolean =>
    role === "player" ||
    (role === "spectator" &&
      (score > 0 || context.state.attendees.some(({ player }) => player === id)));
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
      {room.mode === "race" && option("hints", "Allow hints and checks")}
      {room.mode === "race" &&
        room.round === 1 &&
        room.startsAt === null &&
        option("surprise", "Surprise puzzle, that nobody can have tried")}
    </fieldset>
  );
}

export function People({ context }: { context: RoomContext }): ReactNode {
  const { room } = context.visible;
  return (
    <section className="stack">
      <h2 className="eyebrow">{room.members.length === 1 ? "Invite a friend" : "In the room"}</h2>
      {room.members.length > 1 && <Roster context={context} />}
      <Invite
        path={pathOf(context.roomKey)}
        text={room.mode === "coop" ? "Solve this sudoku with me!" : "Race me at sudoku!"}
      />
      <HostOptions context={context} />
    </section>
  );
}
