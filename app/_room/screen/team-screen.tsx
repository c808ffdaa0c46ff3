import type { ReactNode } from "react";
import { boardOf, givensOf, gridFor } from "@/lib/room/room";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { Board } from "../../_board/board";
import type { InRoom } from "../../_play/context";
import { Cursors } from "../../_play/cursors";
import { WayIn } from "../together/invite";
import { TeamEffort } from "../together/team-effort";
import { Arrivals } from "./arrivals";
import styles from "./screen.module.css";

export function TeamScreen({ context }: InRoom): ReactNode {
  const { connection, state, visible } = context;
  const { room, me } = visible;
  const grid = gridFor(room, me);
  const { authors, corner, centre } = boardOf(room, me);
  const conflicts = conflictsOf(grid);
  const cells = grid.map((digit, cell) => ({
    digit,
    given: givensOf(room)[cell] !== 0,
    seat: authors[cell],
    corner: corner[cell],
    centre: centre[cell],
    conflict: conflicts.includes(cell),
  }));
  const isSolved = room.members.some(({ finish }) => finish !== null);
  return (
    <div className={styles.halves}>
      <div className={styles.grid}>
        <Board label="The shared grid" cells={cells} solved={isSolved}>
          {room.endedAt === null && (
            <Cursors connection={connection} visible={visible} cursors={state.cursors} />
          )}
        </Board>
      </div>
      {room.endedAt === null ? (
        <section className={styles.half}>
          <WayIn context={context} />
          <Arrivals visible={visible} />
        </section>
      ) : (
        <section className={styles.winners}>
          <h2>{isSolved ? "Solved together" : "The round is over"}</h2>
          <TeamEffort visible={visible} />
        </section>
      )}
    </div>
  );
}
