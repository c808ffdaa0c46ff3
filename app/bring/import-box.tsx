import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import type { Result } from "@/lib/basics/result";
import type { Layers } from "@/lib/room/board/board";
import { isLink, type Reading } from "@/lib/sudoku/notation/cells";
import { NO_PUZZLE } from "@/lib/sudoku/notation/read";
import type { Clues } from "@/lib/sudoku/puzzle-text";
import { say, t } from "@/lib/words/words";
import { messageOf, toast } from "../_ui/toast";
import { itemsOf, openItem, saveCollection, splitReadings } from "./collection";
import { Picker } from "./picker";
import type { PuzzleForm } from "./puzzle-form";
import { hasPuzzle, readFile, readText, readTransfer } from "./read-import";

const ERRORS_LISTED = 3;
/** Every beginning of a seed is a seed too, so a typed link waits for a pause. */
const TYPING_PAUSE_MS = 500;
/** More text than this makes the box slow, and nobody edits it there. */
const LONGEST_SHOWN = 20_000;
/** A paste that is shorter than this is taken for a few cells. */
const FEW_CELLS_LENGTH = 40;

interface ImportBoxProps {
  readonly source: PuzzleForm["source"];
  readonly onGrid: (clues: Clues, layers: Layers | undefined, source: PuzzleForm["source"]) => void;
  readonly onPicture: (file: File) => void;
}

/** Takes text that is typed here, or pasted or dropped anywhere on the page, or a file. */
export function ImportBox({ source, onGrid, onPicture }: ImportBoxProps): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const count = itemsOf(source?.id).length;
  const [errors, setErrors] = useState<readonly string[]>([]);

  // Reading a file or a seed is slow, and only the latest request may change the board.
  const turn = useRef(0);
  function takeTurn(): () => boolean {
    const mine = ++turn.current;
    return () => turn.current === mine;
  }
  useEffect(() => () => void takeTurn(), []);

  function complain(problems: readonly string[]): void {
    setErrors(problems);
    toast(problems[0]);
  }

  async function pick(id: string, picked: number): Promise<{ layers?: Layers } | null> {
    const isLatest = takeTurn();
    try {
      const position = await openItem(itemsOf(id)[picked]);
      if (!isLatest()) return null;
      onGrid(position.clues, position.layers, { id, picked });
      return position;
    } catch (error) {
      if (isLatest()) complain([messageOf(error)]);
      return null;
    }
  }

  async function take(readings: Result<Reading[]>): Promise<void> {
    takeTurn();
    if (!readings.ok) return complain([readings.error]);
    const found = splitReadings(readings.value);
    if (found.items.length === 0)
      return complain(found.errors.length > 0 ? found.errors : [say(NO_PUZZLE)]);
    setErrors(found.errors);
    const position = await pick(saveCollection(found.items), 0);
    if (!position) return;
    toast(
      position.layers && found.items.length === 1
        ? t("Read a position. Its digits and notes come into the game.")
        : t("Read {count, plural, one {# puzzle} other {# puzzles}}.", {
            count: found.items.length,
          }),
    );
  }

  function show(text: string): void {
    if (box.current) box.current.value = text.length > LONGEST_SHOWN ? "" : text;
  }

  async function takeFile(file: File): Promise<void> {
    const isLatest = takeTurn();
    show("");
    if (file.type.startsWith("image/")) {
      setErrors([]);
      return onPicture(file);
    }
    const readings = await readFile(file);
    if (isLatest()) await take(readings);
  }

  function onType(text: string, { inputType, data }: InputEvent): void {
    const isLatest = takeTurn();
    const readings = readText(text);
    // A phone's keyboard inserts its clipboard with no paste event.
    if (inputType === "insertText" && data === text && text.length >= FEW_CELLS_LENGTH)
      return void take(readings);
    if (!readings.ok || !hasPuzzle(readings)) return;
    if (readings.value.some(isLink))
      setTimeout(() => isLatest() && void take(readings), TYPING_PAUSE_MS);
    else void take(readings);
  }

  const receive = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const isPaste = "clipboardData" in event;
    const data = isPaste ? event.clipboardData : event.dataTransfer;
    const isForField = event.target instanceof HTMLInputElement && event.target.type !== "file";
    if (!data || (isPaste && isForField)) return;
    const file = data.files.item(0);
    const readings = readTransfer(data);
    // Spreadsheets put a picture of the cells on the clipboard beside their text.
    if (file && !hasPuzzle(readings)) {
      event.preventDefault();
      const others = data.files.length - 1;
      const skipped = t(
        "Only {name} was read. Bring the {count, plural, one {other file} other {other # files one at a time}} next.",
        { name: file.name, count: others },
      );
      return void takeFile(file).then(
        () => others > 0 && setErrors((earlier) => [skipped, ...earlier]),
      );
    }
    // A piece of a puzzle joins what is in the box. A whole one replaces it.
    const text = data.getData("text/plain");
    const { current: field } = box;
    if (isPaste && field && event.target === field && isPiece(field, text, readings)) return;
    event.preventDefault();
    show(event.target === field ? text : "");
    void take(readings);
  });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    document.addEventListener("paste", (event) => receive(event), { signal });
    document.addEventListener("drop", (event) => receive(event), { signal });
    document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => leaving.abort();
  }, []);

  return (
    <>
      {source && count > 1 && (
        <Picker
          count={count}
          picked={source.picked}
          onPick={(index) => void pick(source.id, index)}
        />
      )}
      <section className="stack">
        <h2 className="eyebrow">
          <label htmlFor={id}>{t("Or paste it, or drop a file")}</label>
        </h2>
        <textarea
          id={id}
          ref={box}
          data-keeps-focus
          rows={2}
          spellCheck={false}
          placeholder={t("A line, a grid, a link, a spreadsheet…")}
          onChange={({ target, nativeEvent }) => onType(target.value, nativeEvent as InputEvent)}
        />
        {/* The input's own words would be in the browser's language, and not the page's. */}
        <label className="button">
          {t("Choose a file")}
          <input
            className="unseen"
            type="file"
            onChange={({ target }) => {
              const file = target.files?.item(0);
              // Otherwise choosing the same file again would fire no event.
              target.value = "";
              if (file) void takeFile(file);
            }}
          />
        </label>
        {errors.slice(0, ERRORS_LISTED).map((error, index) => (
          <p key={index} role="alert" className="notice">
            {error}
          </p>
        ))}
        {errors.length > ERRORS_LISTED && (
          <p className="muted">
            {t("And {count, plural, one {# more problem} other {# more problems}}.", {
              count: errors.length - ERRORS_LISTED,
            })}
          </p>
        )}
      </section>
    </>
  );
}

/** Whether a paste adds to an unfinished puzzle in the box, or mends a few cells of a whole one. */
function isPiece(field: HTMLTextAreaElement, text: string, readings: Result<Reading[]>): boolean {
  const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
  if (replacesAll || !readings.ok || hasPuzzle(readings)) return false;
  const joined =
    field.value.slice(0, field.selectionStart) + text + field.value.slice(field.selectionEnd);
  return (
    text.length < FEW_CELLS_LENGTH ||
    (hasPuzzle(readText(joined)) && !hasPuzzle(readText(field.value)))
  );
}
