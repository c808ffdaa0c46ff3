import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import { formatTime } from "@/lib/basics/time";
import { leadersAmong } from "@/lib/room/race/high-places";
import { digitsFound, digitsToFind, progressOf, standingsOf } from "@/lib/room/race/standings";
import { givensOf, type Member, type PlayerId } from "@/lib/room/room";
import { filledBy, type VisibleRoom } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import { Silhouette } from "../../_board/silhouette";
import { cue } from "../../_client/sounds";
import type { RoomProps } from "../../_play/context";
import { useMoment, useOnChange } from "../../_ui/hooks";
import { colourOf, Name } from "../../_ui/name";
import { Rank } from "../../_ui/rank";
import { entrantOf, isMine } from "./entrants";
import styles from "./race.module.css";

/** How many lanes there is room for beside a board: on a phone, and on anything larger. */
const [LANES_ON_A_PHONE, LANES_BESIDE] = [4, 8];
const SLIDE_MS = 450;
const CLIMB_SHOWN_MS = 1500;

interface Lane {
  readonly member: Member;
  /** As things stand; null for one who gave up. */
  readonly place: number | null;
}

export function lanesOf(visible: VisibleRoom): Lane[] {
  const lanes: Lane[] = [];
  for (const member of standingsOf(visible)) {
    const ahead = lanes.at(-1);
    const isLevel =
      ahead &&
      !ahead.member.finish &&
      progressOf(visible, ahead.member) === progressOf(visible, member);
    const placeSoFar = isLevel ? ahead.place : lanes.length + 1;
    lanes.push({ member, place: member.place ?? (member.gaveUp ? null : placeSoFar) });
  }
  return lanes;
}

/** All the lanes; or in a gentle race, the leaders'. */
export function shownLanes(visible: VisibleRoom): Lane[] {
  const lanes = lanesOf(visible);
  return visible.room.options.gentle
    ? leadersAmong(lanes, ({ place }) => place).filter(
        ({ member }) => digitsFound(visible, member) > 0,
      )
    : lanes;
}

export function resultOf(visible: VisibleRoom, member: Member): string {
  if (member.finish && member.tally === null) return formatTime(member.finish.timeMs);
  if (member.gaveUp) return t("gave up");
  const [found, total] = [digitsFound(visible, member), digitsToFind(visible, member)];
  if (total === null) return found === 0 ? t("waiting") : t("{count} found", { count: found });
  return t("{count} of {total}", { count: found, total });
}

/** Slides each of a list's items from where it last was, whenever their `order` changes. */
function useSliding(order: string): (list: HTMLElement | null) => void {
  const list = useRef<HTMLElement>(null);
  const places = useRef(new WeakMap<Element, [left: number, top: number]>());
  useLayoutEffect(() => {
    const moves = !matchMedia("(prefers-reduced-motion)").matches;
    for (const item of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft, offsetTop } = item;
      const [left, top] = places.current.get(item) ?? [offsetLeft, offsetTop];
      places.current.set(item, [offsetLeft, offsetTop]);
      if (moves && (left !== offsetLeft || top !== offsetTop))
        item.animate(
          { translate: [`${left - offsetLeft}px ${top - offsetTop}px`, "0 0"] },
          { duration: SLIDE_MS, easing: "ease-out" },
        );
    }
  }, [order]);
  return (element) => void (list.current = element);
}

/** Those who have just overtaken somebody. */
function useClimbers(order: string): readonly PlayerId[] {
  const [climbers, show] = useMoment<PlayerId[]>(CLIMB_SHOWN_MS);
  useOnChange(order, (before) => {
    const [was, is] = [before.split(","), order.split(",")];
    const hasPassed = (id: PlayerId, index: number): boolean =>
      is
        .slice(index + 1)
        .some((other) => was.includes(other) && was.indexOf(other) < was.indexOf(id));
    show(is.filter(hasPassed));
  });
  return climbers ?? [];
}

interface TrackProps {
  readonly visible: VisibleRoom;
  readonly lanes: readonly Lane[];
  readonly label: string;
  readonly className?: string;
  readonly style?: CSSProperties;
  /** Those that a phone leaves out. */
  readonly isFar?: (lane: Lane) => boolean;
}

/** Racers as bars that overtake each other. It shows which cells are filled, and never a digit. */
export function Track({
  visible,
  lanes,
  label,
  className = "",
  style,
  isFar,
}: TrackProps): ReactNode {
  const order = lanes.map(({ member }) => member.id).join();
  const [ref, climbers] = [useSliding(order), useClimbers(order)];
  return (
    <ol ref={ref} className={`${styles.track} ${className}`} style={style} aria-label={label}>
      {lanes.map((lane) => {
        const { id } = lane.member;
        const entrant = entrantOf(visible, lane.member);
        return (
          <li
            key={id}
            data-seat={colourOf(entrant.seat)}
            data-far={isFar?.(lane)}
            data-climbed={climbers.includes(id) || undefined}
            aria-current={isMine(visible, lane.member)}
          >
            {lane.member.finish ? (
              <Rank rank={lane.place} />
            ) : (
              <b className={styles.place}>{lane.place ?? "–"}</b>
            )}
            {lanes.length <= LANES_BESIDE && (
              <Silhouette givens={givensOf(visible.room)} filled={filledBy(visible, id)} />
            )}
            <Name {...entrant} />
            <span className={styles.bar}>
              <i style={{ width: `${100 * progressOf(visible, lane.member)}%` }} />
            </span>
            <span className="number">{resultOf(visible, lane.member)}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** `count` lanes: the leader, and those around mine. */
function nearest(lanes: readonly Lane[], mine: number, count: number): Lane[] {
  const first = Math.max(1, Math.min(mine - Math.floor((count - 1) / 2), lanes.length - count + 1));
  return [lanes[0], ...lanes.slice(first, first + count - 1)];
}

export function Rivals({ context: { visible } }: RoomProps): ReactNode {
  const lanes = lanesOf(visible);
  const mine = lanes.findIndex(({ member }) => isMine(visible, member));
  const place = lanes.at(mine)?.place ?? 0;
  useOnChange(place, (before) => place < before && cue("overtake"));

  if (mine < 0 || lanes.length < 2) return null;
  const onPhone = nearest(lanes, mine, LANES_ON_A_PHONE);
  return (
    <div data-under-pad>
      <Track
        visible={visible}
        label={t("Rivals")}
        className={styles.beside}
        lanes={nearest(lanes, mine, LANES_BESIDE)}
        isFar={(lane) => !onPhone.includes(lane)}
      />
    </div>
  );
}
