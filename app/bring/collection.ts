import { randomCode } from "@/lib/basics/random";
import { api } from "@/lib/client/identity";
import { tabStorage } from "@/lib/client/storage";
import { seedInLink, type SeedRef } from "@/lib/links/puzzle-link";
import type { Layers } from "@/lib/room/board/board";
import {
  formatFragment,
  layersOf,
  parseFragment,
  UNREADABLE_LINK,
} from "@/lib/room/board/position-text";
import { fromLine } from "@/lib/sudoku/grid";
import { cluesIn, type Reading } from "@/lib/sudoku/notation/cells";
import { describeError } from "@/lib/sudoku/notation/read";
import { fromPuzzleText, toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { isVariant } from "@/lib/sudoku/rules";
import { shapeOf } from "@/lib/sudoku/shape";
import { say } from "@/lib/words/words";

/* The puzzles that were last brought, kept for as long as the tab so that Back and a reload find them. */

/** A puzzle's text, followed by its position's fragment if it has one; or the seed that a link named. */
type Item = string | SeedRef;

interface Collection {
  readonly id: string;
  readonly items: readonly Item[];
}

/* Not in localStorage, where a large file would crowd out the games that wait to be sent. */
const KEY = "collection";
/** Undo can go back through several files. */
const COLLECTIONS_KEPT = 10;

function stored(): Collection[] {
  const found = tabStorage.load(KEY) as Collection | null;
  return found ? [found] : [];
}

let collections: Collection[] | undefined;

/** None if another tab brought them, or they were too many to outlast a reload. */
export const itemsOf = (id: string | undefined): readonly Item[] =>
  id === undefined ? [] : ((collections ??= stored()).find((each) => each.id === id)?.items ?? []);

/** Returns the id by which the form refers to them. */
export function saveCollection(items: readonly Item[]): string {
  const collection = { id: randomCode(8), items };
  collections = [...(collections ?? stored()), collection].slice(-COLLECTIONS_KEPT);
  tabStorage.save(KEY, collection);
  return collection.id;
}

export function splitReadings(readings: readonly Reading[]): { items: Item[]; errors: string[] } {
  const items: Item[] = [];
  const errors: string[] = [];
  for (const reading of readings) {
    if ("error" in reading) errors.push(describeError(reading));
    else if ("grid" in reading) {
      const layers = layersOf(reading);
      items.push(toPuzzleText(cluesIn(reading)) + (layers ? formatFragment(layers) : ""));
      if (reading.link && !layers) errors.push(say(UNREADABLE_LINK));
    } else {
      const seed = seedInLink(reading.link);
      if (seed.ok) items.push(seed.value);
      else errors.push(say(seed.error));
    }
  }
  return { items, errors };
}

/** A seed's puzzle is asked of the server, and only once it is picked. */
export async function openItem(item: Item): Promise<{ clues: Clues; layers?: Layers }> {
  if (typeof item === "string") {
    const [text] = item.split("#");
    const clues = fromPuzzleText(text) ?? { givens: fromLine(text) };
    return { clues, layers: parseFragment(item, shapeOf(clues.givens)) ?? undefined };
  }
  const { givens, rules } = await api("POST /api/generate", item);
  return { clues: { givens: fromLine(givens), ...(isVariant(rules) && { rules }) } };
}
