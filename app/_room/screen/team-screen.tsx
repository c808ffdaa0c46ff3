import type { ReactNode } from "react";
import { boardOf, givensOf, gridFor } from "@/lib/room/room";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { t } from "@/lib/words/words";
import { Board } from "../../_board/board";
import { useSymbols } from "../../_client/settings";
import { cue } from "../../_client/sounds";
import { Completions } from "../../_play/completions";
import type { RoomProps } from "../../_play/context";
import { Cursors } from "../../_play/cursors";
import { Confetti } from "../../_ui/confetti";
import { useOnChange } from "../../_ui/hooks";
import { TeamFaces, teamHeadline, TeamSummary } from "../coop/team-summary";
import { JoinInstructions } from "../social/invite";
import { PlayerNames } from "./player-names";
import styles from "./screen.module.css";

export function TeamScreen({ context }: RoomProps): ReactNode {
  const { connection, state, visible } = context;
  const { room, me } = visible;
  const grid = gridFor(room, me);
  const { authors, corner, centre } = boardOf(room, me);
  const symbols = useSymbols(room.rules);
  const conflicts = conflictsOf(grid, room.rules);
  const cells = grid.map((digit, cell) => ({
    digit,
    given: givensOf(room)[cell] !== 0,
    seat: authors[cell],
    corner: corner[cell],
    centre: centre[cell],
    conflict: conflicts.includes(cell),
  }));
  const isSolved = room.members.some(({ finish }) => finish !== null);
  useOnChange(isSolved, () => isSolved && cue("solve"));
  return (
    <div className={styles.halves}>
      <div className={styles.grid}>
        <Board
          label={t("The shared grid")}
          cells={cells}
          rules={room.rules}
          symbols={symbols}
          solved={isSolved}
        >
          <Completions grid={grid} />
          {room.endedAt === null && (
            <Cursors connection={connection} visible={visible} cursors={state.cursors} />
          )}
        </Board>
      </div>
      {room.endedAt === null ? (
        <section className={styles.half}>
          <div className={styles.ticket}>
            <JoinInstructions context={context} />
          </div>
          <PlayerNames visible={visible} />
        </section>
      ) : (
        <section className={styles.winners}>
          <TeamFaces visible={visible} />
          <h2>{teamHeadline(visible)}</h2>
          <TeamSummary visible={visible} />
          {isSolved && <Confetti />}
        </section>
      )}
    </div>
  );
}
