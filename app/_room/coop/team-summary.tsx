import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { boardOf, type Member, wasHelped } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { countFilled } from "@/lib/sudoku/grid";
import { Avatar, MemberName } from "../../_ui/name";
import styles from "../room.module.css";

const FACES_SHOWN = 6;

function contributorsOf({ room, me }: VisibleRoom): Member[] {
  const { authors } = boardOf(room, me);
  return room.members.filter(({ seat, finish }) => authors.includes(seat) || finish !== null);
}

export const teamHeadline = ({ room }: VisibleRoom): string =>
  room.members.some(({ finish }) => finish !== null) ? "Solved together!" : "The round is over";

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
  const { entry } = boardOf(room, me);
  const team = contributorsOf(visible);
  if (team.length === 0) return null;
  return (
    <p className="centred" role="group" aria-label="The team">
      {team.map(({ id, seat }, index) => (
        <span key={id}>
          {index > 0 && (index === team.length - 1 ? " and " : ", ")}
          <MemberName visible={visible} id={id} seat={seat} />
        </span>
      ))}{" "}
      found {pluralise(countFilled(entry), "digit")}
      {team.length > 1 && " together"}
      {!wasHelped(room, me) && ", without a hint"}.
    </p>
  );
}
