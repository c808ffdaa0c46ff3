import { Observable } from "@/lib/basics/observable";
import { randomCode } from "@/lib/basics/random";
import { storage } from "@/lib/client/storage";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { useObservable } from "../_ui/hooks";
import { EMPTY_FORM, formOf, type PuzzleForm } from "./puzzle-form";

/* The form is saved on the device, so that a reload or a visit to another page loses nothing. */

const MAX_UNDOS = 200;

const KEY = "draft-details";

function stored(): PuzzleForm {
  const form = storage.load(KEY) as (Omit<PuzzleForm, "grid"> & { grid: string }) | null;
  if (form) return { ...form, grid: fromLine(form.grid) };
  // Release 1.0 stored only the grid.
  const line = storage.load("draft");
  return typeof line === "string" ? { ...formOf(fromLine(line)), isWhole: false } : EMPTY_FORM;
}

const current = new Observable(typeof window === "undefined" ? EMPTY_FORM : stored());
if (typeof window !== "undefined") storage.subscribe(KEY, () => current.set(stored()));
let earlier: PuzzleForm[] = [];

function save(form: PuzzleForm): void {
  current.set(form);
  storage.save(KEY, { ...form, grid: toLine(form.grid) });
}

export const useForm = (): PuzzleForm => useObservable(current, EMPTY_FORM);

/** All but a move of the cursor can be undone. */
export function changeForm(change: (form: PuzzleForm) => PuzzleForm): void {
  const before = current.get();
  const after = change(before);
  if (after.grid !== before.grid || after.rules !== before.rules)
    earlier = [...earlier.slice(-MAX_UNDOS), before];
  save(after);
}

/** False if there is nothing to undo. */
export function undoFormChange(): boolean {
  const before = earlier.pop();
  if (before) save(before);
  return before !== undefined;
}

/** The private code of the rooms that this device opens on a grid, for as long as that is the latest. */
export function roomCodeFor(line: string): string {
  const [known, code] = (storage.load("draft-room") as [string, string] | null) ?? [];
  if (known === line && code) return code;
  const drawn = randomCode(8);
  storage.save("draft-room", [line, drawn]);
  return drawn;
}
