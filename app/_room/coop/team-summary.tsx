import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/format";
import { boardOf, wasHelped } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { countFilled } from "@/lib/sudoku/grid";
import { MemberName } from "../../_ui/name";

export function TeamSummary({ visible }: { visible: VisibleRoom }): ReactNode {
  const { room, me } = visible;
  const { entry, authors } = boardOf(room, me);
  const team = room.members.filter(({ seat, finish }) => authors.includes(seat) || finish !== null);
  if (team.length === 0) return null;
  return (
    <p role="group" aria-label="The team">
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
