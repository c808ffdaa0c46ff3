import format, { type FormatOptions } from "icu-minify/format";
import { currentCatalogue } from "#catalogue";
import { localeOf, type PageLanguage } from "./languages";

/*
 * All that a player reads is an ICU message, written in English where it is used. `npm run words` collects
 * the first argument of each `t`, `phrase` and `rich`, which must be a plain string.
 */

export interface List {
  readonly items: readonly Value[];
  readonly last: "and" | "or";
}
export type Value = string | number | Phrase | List;
type Values = Readonly<Record<string, Value>>;

/** A message that is not in words yet. It is plain data, so it can wait in a table or go to a page. */
export interface Phrase {
  readonly id: string;
  readonly values?: Values;
}

export const phrase = (id: string, values?: Values): Phrase => (values ? { id, values } : { id });
export const list = (items: readonly Value[], last: List["last"] = "and"): List => ({
  items,
  last,
});

export const language = (): PageLanguage => currentCatalogue().language;
export const locale = (): string => localeOf(language());

const made = new Map<string, unknown>();

/** Making one of `Intl`'s formats takes far longer than using it. */
export function intl<Options, Format>(
  Kind: new (locale: string, options?: Options) => Format,
  options?: Options,
): Format {
  const key = Kind.name + locale() + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(locale(), options));
  return made.get(key) as Format;
}

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (_, options) => intl(Intl.DateTimeFormat, options),
    getNumberFormat: (_, options) => intl(Intl.NumberFormat, options),
    getPluralRules: (_, options) => intl(Intl.PluralRules, options),
  },
};

export const listFormat = (last: List["last"] = "and"): Intl.ListFormat =>
  intl(Intl.ListFormat, { type: last === "and" ? "conjunction" : "disjunction" });

/** A phrase or a list, in the reader's language. */
export function say(value: Value): string {
  if (typeof value !== "object") return String(value);
  return "id" in value
    ? t(value.id, value.values)
    : listFormat(value.last).format(value.items.map(say));
}

type Tag = (chunks: string[]) => string;

/** A message, in the reader's language. Never call it as a module loads: the server renders many. */
export function t(id: string, values: Readonly<Record<string, Value | Tag>> = {}): string {
  const plain = Object.entries(values).map(
    ([name, value]) => [name, typeof value === "object" ? say(value) : value] as const,
  );
  // A page that is older than the server may not know one of its phrases.
  const message = currentCatalogue().find(id) ?? "…";
  return format(message, locale(), Object.fromEntries(plain), OPTIONS) as string;
}

/** Whole sentences, one after another. Japanese and Chinese put no space between them. */
export const sentences = (...all: readonly (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(["ja", "zh"].includes(language()) ? "" : " ");
