import type { CompiledMessage } from "icu-minify/format";
import { retryLater } from "../basics/retry";
import { type Catalogue, type CatalogueChoice, type Messages, type Part, urlOf } from "./catalogue";
import { keyOf } from "./key.js";

/* What `#catalogue` means in a browser. A page keeps one language, and reloads to change it. */

const messages: Partial<Record<string, CompiledMessage>> = {};
const loading = new Map<Part, Promise<void>>();

let catalogue: Catalogue = {
  language: "en",
  version: "",
  // The build has put keys in the page's own script. The server's phrases have whole ids.
  find: (id) => messages[id] ?? messages[keyOf(id)],
};

export const currentCatalogue = (): Catalogue => catalogue;

/** The first choice holds: a later page may come in a language that another tab has chosen. */
export function chooseCatalogue(choice: CatalogueChoice): void {
  if (catalogue.version === "") catalogue = { ...catalogue, ...choice };
}

async function fetchPart(part: Part, attempt = 1): Promise<void> {
  try {
    const response = await fetch(urlOf(currentCatalogue(), part));
    Object.assign(messages, (await response.json()) as Messages);
  } catch {
    await new Promise<void>((resolve) => retryLater(resolve, attempt));
    await fetchPart(part, attempt + 1);
  }
}

/** It goes on trying until the part has come, and gives the same promise each time. */
export function loadPart(part: Part): Promise<void> | null {
  if (!loading.has(part)) loading.set(part, fetchPart(part));
  return loading.get(part) ?? null;
}
