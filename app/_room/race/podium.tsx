import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { truncateList } from "@/lib/basics/format";
import { championOf } from "@/lib/room/race/champion";
import {} from "@/lib/room/race/places";
import { hasMadeProgress, standingsOf } from "@/lib/room/race/standings";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { formatDetails } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { Face, Name } from "../../_ui/name";
import { rich } from "../../_ui/rich";
import { entrantOf } from "./entrants";
import styles from "./podium.module.css";
import { resultOf, shownLanes } from "./track";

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
    <li data-medal={first.place}>
      <div>
        <span className={styles.faces}>
          {named.map((member) => (
            <Face key={member.id} {...entrantOf(visible, member)} />
          ))}
        </span>
        {named.map((member) => (
          <Name key={member.id} name={entrantOf(visible, member).name} />
        ))}
        {more > 0 && <span>{t("and {count} more", { count: more })}</span>}
      </div>
      <p>
        <b>
          {members.length > 1 && "="}
          {first.place}
        </b>
        <span className="number">{formatDetails([...results])}</span>
      </p>
    </li>
  );
}

/** The first three places, among those who made progress, revealed from the third. Tied players share a step. */
export function Podium({ visible }: { visible: VisibleRoom }): ReactNode {
  const field = standingsOf(visible);
  const earned = shownLanes(visible)
    .map(({ member }) => member)
    .filter(hasMadeProgress);
  const open = visible.room.endedAt === null ? field.filter(({ gaveUp }) => !gaveUp).length : 0;
  const steps = [1, 2, 3]
    .map((place) => ({ place, members: earned.filter((member) => member.place === place) }))
    .filter(({ place, members }) => members.length > 0 || place <= open);
  if (steps.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label={t("Podium")}>
      {steps.map(({ place, members }) =>
        members.length > 0 ? (
          <Step key={place} visible={visible} members={members} />
        ) : (
          <li key={place} data-medal={place} data-open aria-hidden>
            <p />
          </li>
        ),
      )}
    </ol>
  );
}

export function Champion({ visible }: { visible: VisibleRoom }): ReactNode {
  const champion = championOf(visible.room);
  if (!champion) return null;
  const name = <Name {...entrantOf(visible, champion)} seat={undefined} />;
  return (
    <p className={styles.champion} role="status">
      <Trophy />
      <span>
        {champion.team !== undefined
          ? rich("{name} are the champions!", { name })
          : visible.room.options.rounds !== null
            ? rich("{name} is the champion!", { name })
            : rich("{name} is the champion, with {count, plural, one {# win} other {# wins}}", {
                name,
                count: champion.wins,
              })}
      </span>
    </p>
  );
}
