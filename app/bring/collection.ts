import { Observable } from "@/lib/basics/observable";
import { api } from "@/lib/client/identity";
import type { Layers } from "@/lib/room/board";
import { fragmentOf, layersIn, layersOf, UNREADABLE_LINK } from "@/lib/room/position-text";
import { type Seeded, seedInLink } from "@/lib/room/puzzle-link";
import { fromLine, type Grid, toLine } from "@/lib/sudoku/grid";
import type { Reading } from "@/lib/sudoku/notation/cells";
import { describeError } from "@/lib/sudoku/notation/read";

/* The puzzles that were last brought, kept for as long as the tab so that Back and a reload find them. */

/** A puzzle's line, followed by its position's fragment if it has one; or the seed that a link named. */
export type Item = string | Seeded;

interface Collection {
  readonly items: readonly Item[];
  readonly picked: number;
}

export const NO_COLLECTION: Collection = { items: [], picked: 0 };

/* Not in localStorage, where a large file would crowd out the games that wait to be sent. */
const KEYS = { items: "seedoku:brought", picked: "seedoku:brought-picked" };

function stored(): Collection {
  try {
    const items: unknown = JSON.parse(sessionStorage.getItem(KEYS.items) ?? "[]");
    if (!Array.isArray(items)) return NO_COLLECTION;
    const picked = Number(sessionStorage.getItem(KEYS.picked));
    return { items: items as Item[], picked: picked in items ? picked : 0 };
  } catch {
    return NO_COLLECTION;
  }
}

export const collection = new Observable(typeof window === "undefined" ? NO_COLLECTION : stored());

export function keepCollection(next: Collection): void {
  const isNew = next.items !== collection.get().items;
  collection.set(next);
  try {
    sessionStorage.setItem(KEYS.picked, String(next.picked));
    if (!isNew) return;
    // If these don't fit, the earlier ones must not come back in their place.
    sessionStorage.removeItem(KEYS.items);
    sessionStorage.setItem(KEYS.items, JSON.stringify(next.items));
  } catch {
    // They last until the page is reloaded.
  }
}

export function sortOut(readings: readonly Reading[]): { items: Item[]; errors: string[] } {
  const items: Item[] = [];
  const errors: string[] = [];
  for (const reading of readings) {
    if ("error" in reading) errors.push(describeError(reading));
    else if ("grid" in reading) {
      const layers = layersOf(reading);
      items.push(toLine(reading.grid) + (layers ? fragmentOf(layers) : ""));
      if (reading.link && !layers) errors.push(UNREADABLE_LINK);
    } else {
      const seed = seedInLink(reading.link);
      if (seed.ok) items.push(seed.value);
      else errors.push(seed.error);
    }
  }
  return { items, errors };
}

/** A seed's puzzle is asked of the server, and only once it is picked. */
export async function open(item: Item): Promise<{ grid: Grid; layers?: Layers }> {
  if (typeof item === "string")
    return { grid: fromLine(item), layers: layersIn(item) ?? undefined };
  return { grid: fromLine((await api("POST /api/generate", item)).givens) };
}
