import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { pluralise, truncateList } from "@/lib/basics/format";
import { championOf } from "@/lib/room/race/places";
import { hasMadeProgress, standingsOf } from "@/lib/room/race/standings";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { colourOf, MemberName } from "../../_ui/name";
import styles from "./race.module.css";
import { resultOf } from "./track";

/** A step has room for this many names. */
const NAMES_ON_A_STEP = 3;

function Step({
  visible,
  members,
}: {
  visible: VisibleRoom;
  members: readonly Member[];
}): ReactNode {
  const [first] = members;
  const { shown: named, more } = truncateList(members, NAMES_ON_A_STEP);
  const results = new Set(named.map((member) => resultOf(visible, member)));
  return (
    <li data-seat={colourOf(first.seat)} data-place={first.place}>
      {named.map(({ id, seat }) => (
        <MemberName key={id} visible={visible} id={id} seat={seat} />
      ))}
      {more > 0 && <span>and {more} more</span>}
      <span className="number">
        {[...results].join(", ")}
        {first.tally !== null && " digits"}
      </span>
      <b>
        {members.length > 1 && "="}
        {first.place}
      </b>
    </li>
  );
}

/** The first three places, among those who made progress. Tied players share a step. */
export function Podium({ visible }: { visible: VisibleRoom }): ReactNode {
  const earned = standingsOf(visible).filter(hasMadeProgress);
  const steps = [1, 2, 3]
    .map((place) => earned.filter((member) => member.place === place))
    .filter((members) => members.length > 0);
  if (steps.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label="Podium">
      {steps.map((members) => (
        <Step key={members[0].id} visible={visible} members={members} />
      ))}
    </ol>
  );
}

export function Champion({ visible }: { visible: VisibleRoom }): ReactNode {
  const champion = championOf(visible.room);
  if (!champion) return null;
  return (
    <p className={styles.champion} role="status">
      <Trophy />
      <span>
        <MemberName visible={visible} id={champion.id} /> is the champion, with{" "}
        {pluralise(champion.wins, "win")}
      </span>
    </p>
  );
}
