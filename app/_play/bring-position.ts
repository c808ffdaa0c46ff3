import type { Connection } from "@/lib/client/connection";
import { type Board, LAYERS } from "@/lib/room/board";
import type { Value } from "@/lib/room/commands";
import { layersIn, UNREADABLE_LINK } from "@/lib/room/position-text";
import { CELLS } from "@/lib/sudoku/grid";
import { agrees } from "../_ui/question";

/** Puts a link's digits, marks and colours on a board, as one move. */
export async function bringPosition(
  connection: Connection,
  board: Board,
  link: string,
): Promise<void> {
  const layers = layersIn(link);
  if (!layers) throw new Error(UNREADABLE_LINK);
  const values = LAYERS.flatMap((layer) =>
    CELLS.filter((cell) => layers[layer][cell] !== board[layer][cell]).map((cell): Value => [
      layer,
      cell,
      layers[layer][cell],
    ]),
  );
  if (values.length === 0) return;
  const question = {
    title: "Replace what is here?",
    text: "This board has moves of its own. Undo brings them back.",
    yes: "Bring the position in",
  };
  if (board.moves === 0 || (await agrees(question)))
    await connection.send({ type: "write", values });
}
