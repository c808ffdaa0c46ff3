import { teamProfile } from "@/app/_text/teams";
import type { Review } from "@/lib/protocol/http";
import { areTeammates } from "@/lib/room/race/places";
import { teamBoardId } from "@/lib/room/room";
import { entriesAt, gridAt, layersAt } from "@/lib/room/view/replay";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { fromLine } from "@/lib/sudoku/grid";
import { shapeFor } from "@/lib/sudoku/shape";
import type { CellContent } from "../_board/square";

type ReviewedBoard = Review["boards"][number];
type Player = Review["players"][number];

export const boardOfPlayer = (
  { boards }: Review,
  player: Pick<Player, "id" | "team"> | undefined,
): ReviewedBoard =>
  boards.find(({ owner }) => player && owner === teamBoardId({ mode: "race" }, player)) ??
  boards[0];

/** The players by place, with one for each team, under its name. */
export const entrantsOf = ({ players }: Review): Player[] =>
  players
    .filter((player) => players.find((each) => areTeammates(each, player)) === player)
    .map((player) =>
      player.team === undefined ? player : { ...player, ...teamProfile(player.team) },
    )
    .sort((a, b) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1));

/** A board as it stood at that moment. */
export function cellsAt(review: Review, board: ReviewedBoard, ms: number): CellContent[] {
  const givens = fromLine(board.givens ?? review.givens);
  const grid = gridAt(givens, board.strokes, ms);
  const standing = entriesAt(board.strokes, ms);
  const conflicts = conflictsOf(grid, review.rules);
  const layers = layersAt(board.notes, ms, shapeFor(review.rules));
  return grid.map((digit, cell) => ({
    digit,
    given: givens[cell] !== 0,
    corner: layers.corner[cell],
    centre: layers.centre[cell],
    colours: layers.colour[cell],
    tints: layers.tint[cell],
    seat: standing.get(cell)?.seat,
    author: review.players.find(({ seat }) => seat === standing.get(cell)?.seat)?.name,
    conflict: conflicts.includes(cell),
  }));
}
