import type { AsyncLocalStorage } from "node:async_hooks";
import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";
import {
  type Catalogue,
  type CatalogueChoice,
  englishOf,
  type Messages,
  type Part,
} from "./catalogue";

/* What `#catalogue` means outside a browser. */

export interface PageCatalogue extends Catalogue {
  readonly messagesOf: (part: Part) => Messages;
}

declare global {
  /** Set by the server that runs Next, whose bundles share no module with it. */
  var pageCatalogues: AsyncLocalStorage<PageCatalogue> | undefined;
}

const compiled = new Map<string, CompiledMessage>();

/** The API and the command line speak English, which needs no file. */
const ENGLISH: Catalogue = {
  language: "en",
  version: "",
  find(id) {
    if (!compiled.has(id)) compiled.set(id, compile(englishOf(id)));
    return compiled.get(id);
  },
};

/** While a page is rendered, its visitor's. */
export const currentCatalogue = (): Catalogue => globalThis.pageCatalogues?.getStore() ?? ENGLISH;

/** Here the server has chosen already. */
export const chooseCatalogue: (choice: CatalogueChoice) => void = () => undefined;

/** Null if there is nothing to wait for. */
export const loadPart: (part: Part) => Promise<void> | null = () => null;
