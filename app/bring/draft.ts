import { drawCode, secureDice } from "@/lib/basics/codes";
import { Observable } from "@/lib/basics/observable";
import { keep, onKeptElsewhere, recall } from "@/lib/client/storage";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { useObservable } from "../_ui/hooks";
import { type Draft, draftOf, EMPTY_DRAFT } from "./typing";

/* The draft is kept on the device, so that a reload or a look at another page loses nothing. */

const UNDOS_KEPT = 200;

/** The first release keeps the grid alone, so the rest stands beside it and names the grid that it is for. */
function stored(): Draft {
  const line = recall("draft");
  if (typeof line !== "string" || line.length !== 81) return EMPTY_DRAFT;
  const details = recall("draft-details") as (Omit<Draft, "grid"> & { grid: string }) | null;
  return details?.grid === line
    ? { ...details, grid: fromLine(line) }
    : { ...draftOf(fromLine(line)), isWhole: false };
}

const current = new Observable(typeof window === "undefined" ? EMPTY_DRAFT : stored());
if (typeof window !== "undefined") onKeptElsewhere("draft-details", () => current.set(stored()));
let earlier: Draft[] = [];

function save(draft: Draft): void {
  current.set(draft);
  keep("draft", toLine(draft.grid));
  keep("draft-details", { ...draft, grid: toLine(draft.grid) });
}

export const useDraft = (): Draft => useObservable(current, EMPTY_DRAFT);

/** All but a move of the cursor can be undone. */
export function changeDraft(change: (draft: Draft) => Draft): void {
  const before = current.get();
  const after = change(before);
  if (after.grid !== before.grid) earlier = [...earlier.slice(-UNDOS_KEPT), before];
  save(after);
}

/** False if there is nothing to undo. */
export function undoDraft(): boolean {
  const before = earlier.pop();
  if (before) save(before);
  return before !== undefined;
}

/** The private code of the rooms that this device opens on a grid, for as long as that is the latest. */
export function roomCodeFor(line: string): string {
  const [known, code] = (recall("draft-room") as [string, string] | null) ?? [];
  if (known === line && code) return code;
  const drawn = drawCode(8, secureDice);
  keep("draft-room", [line, drawn]);
  return drawn;
}
