import { useEffect, useState } from "react";
import type { RoomConnection } from "@/lib/client/room-connection";
import { boardOf, looksSolved, wasHelped } from "@/lib/room/room";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { useOnChange } from "../_ui/hooks";
import { toast } from "../_ui/toast";

interface Checked {
  readonly entry: Grid;
  readonly mistakes: readonly Cell[];
}

/** Checks the board whenever its digits change, since only the server knows a mistake. That counts as help. */
export function useMistakesAtOnce(connection: RoomConnection, entry: Grid, isOn: boolean): Cell[] {
  // Merely opening a game must not make it a helped one, so that waits for the next digit.
  const [checked, setChecked] = useState<Checked>(() => {
    const { visible } = connection.state.get();
    const waits = isOn && visible !== null && !wasHelped(visible.room, visible.me);
    return { entry: waits ? entry : [], mistakes: [] };
  });
  const { status, waiting } = connection.state.get();
  // A waiting move may be the finish, which a check must not come before or after.
  const canAsk = isOn && status === "online" && waiting === 0;
  const isCutOff = isOn && status !== "online" && waiting > 0;
  useOnChange(
    isCutOff,
    () => isCutOff && toast(t("Mistakes can’t be shown until you are back online.")),
  );
  const digits = entry.join("");
  useEffect(() => {
    const { visible } = connection.state.get();
    if (!canAsk || !visible || looksSolved(visible.room, visible.me)) return;
    const asked = boardOf(visible.room, visible.me).entry;
    const isNew = (digit: number, cell: Cell): boolean =>
      digit !== 0 && digit !== checked.entry[cell];
    if (!asked.some(isNew)) return;
    void connection.send({ type: "check" }).then((ack) => {
      if (ack.ok) setChecked({ entry: asked, mistakes: ack.mistakes ?? [] });
    });
  }, [connection, canAsk, digits, checked]);
  return isOn ? checked.mistakes.filter((cell) => checked.entry[cell] === entry[cell]) : [];
}
