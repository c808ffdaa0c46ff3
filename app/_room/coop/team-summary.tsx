import type { ReactNode } from "react";
import { boardOf, type Member, wasHelped } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { countFilled } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { Avatar, MemberName } from "../../_ui/name";
import { rich, richList } from "../../_ui/rich";
import styles from "../room.module.css";

const FACES_SHOWN = 6;

function contributorsOf({ room, me }: VisibleRoom): Member[] {
  const { authors } = boardOf(room, me);
  return room.members.filter(({ seat, finish }) => authors.includes(seat) || finish !== null);
}

export const teamHeadline = ({ room }: VisibleRoom): string =>
  room.members.some(({ finish }) => finish !== null)
    ? t("Solved together!")
    : t("The round is over");

export const TeamFaces = ({ visible }: { visible: VisibleRoom }): ReactNode => (
  <div className={styles.faces}>
    {contributorsOf(visible)
      .slice(0, FACES_SHOWN)
      .map(({ id }) => (
        <Avatar key={id} visible={visible} id={id} />
      ))}
  </div>
);

export function TeamSummary({ visible }: { visible: VisibleRoom }): ReactNode {
  const { room, me } = visible;
  const team = contributorsOf(visible);
  if (team.length === 0) return null;
  const values = {
    people: richList(
      team.map(({ id, seat }) => <MemberName key={id} visible={visible} id={id} seat={seat} />),
    ),
    count: countFilled(boardOf(room, me).entry),
  };
  return (
    <p className="centred" role="group" aria-label={t("The team")}>
      {team.length > 1
        ? rich("{people} found {count, plural, one {# digit} other {# digits}} together.", values)
        : rich("{people} found {count, plural, one {# digit} other {# digits}}.", values)}
      {!wasHelped(room, me) && (
        <>
          <br />
          {t("Not a single hint!")}
        </>
      )}
    </p>
  );
}
