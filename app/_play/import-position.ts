import type { RoomConnection } from "@/lib/client/room-connection";
import { type Board, LAYERS } from "@/lib/room/board/board";
import { parseFragment, UNREADABLE_LINK } from "@/lib/room/board/position-text";
import type { CellValue } from "@/lib/room/commands";
import { cellsWhere } from "@/lib/sudoku/grid";
import { shapeOf } from "@/lib/sudoku/shape";
import { say, t } from "@/lib/words/words";
import { confirm } from "../_ui/confirm";

export async function importPosition(
  connection: RoomConnection,
  board: Board,
  link: string,
): Promise<void> {
  const layers = parseFragment(link, shapeOf(board.entry));
  if (!layers) throw new Error(say(UNREADABLE_LINK));
  const values = LAYERS.flatMap((layer) =>
    cellsWhere(layers[layer], (value, cell) => value !== board[layer][cell]).map(
      (cell): CellValue => [layer, cell, layers[layer][cell]],
    ),
  );
  if (values.length === 0) return;
  const question = {
    title: t("Replace what is here?"),
    text: t("This board has moves of its own. Undo brings them back."),
    yes: t("Bring the position in"),
  };
  if (board.moves === 0 || (await confirm(question)))
    await connection.send({ type: "write", values });
}
