import type { CompiledMessage } from "icu-minify/format";
import type { PageLanguage } from "./languages";

export interface CatalogueChoice {
  readonly language: PageLanguage;
  /** Changes whenever a translation does. */
  readonly version: string;
}

/** The messages of one language. */
export interface Catalogue extends CatalogueChoice {
  readonly find: (id: string) => CompiledMessage | undefined;
}

/** A page loads only those that it needs. Lessons, and all else that only the server renders, are in none. */
export const PARTS = ["game", "steps", "pages"] as const;
export type Part = (typeof PARTS)[number];

/** A part's messages, by their keys. */
export type Messages = Readonly<Record<string, CompiledMessage>>;

/** An id is its English message, after any `context|` that tells two alike apart. */
export const englishOf = (id: string): string => id.replace(/^[a-z ]+\|/, "");

export const urlOf = ({ language, version }: Catalogue, part: Part): string =>
  `/words/${version}/${language}/${part}`;
