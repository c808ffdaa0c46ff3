import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import Negotiator from "negotiator";
import {
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGES,
  MADE_UP,
  type PageLanguage,
} from "@/lib/words/languages";

type Request = Pick<IncomingMessage, "headers" | "url">;

const named = (text: string | undefined): PageLanguage | undefined =>
  [...LANGUAGES, MADE_UP as PageLanguage].find((each) => each === text);

/** The language that was chosen in the menu, or else the browser's first that we have, or else English. */
export function languageOf({ headers }: Request): PageLanguage {
  const asked = new Negotiator({ headers })
    .languages()
    .map((tag) => tag.toLowerCase().split("-")[0]);
  const offered = asked.find((tag): tag is Language => tag !== MADE_UP && named(tag) !== undefined);
  return named(parse(headers.cookie ?? "")[LANGUAGE_COOKIE]) ?? offered ?? "en";
}

/** The operator's page is English, and a catalogue's address names its own language. */
export function pageLanguageOf(request: Request): PageLanguage {
  const [, first, , language] = (request.url ?? "").split(/[/?]/);
  if (first === "operator") return "en";
  return (first === "words" ? named(language) : undefined) ?? languageOf(request);
}
