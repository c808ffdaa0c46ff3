import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import PO from "pofile";
import { englishOf, type Part } from "@/lib/words/catalogue";
import type { PageCatalogue } from "@/lib/words/in-node";
import { keyOf } from "@/lib/words/key.js";
import { MADE_UP, type PageLanguage } from "@/lib/words/languages";
import { packagePath } from "../../runtime/package-root";

type Item = InstanceType<typeof PO.Item>;

const idOf = ({ msgctxt, msgid }: Item): string => (msgctxt ? `${msgctxt}|${msgid}` : msgid);

/** The part that a source file's messages are in. */
export function partOf(file: string): Part | null {
  if (/\/(page|layout)\.tsx$|manifest|lessons|link-preview|old-browser|demo-race/.test(file))
    return null;
  if (/^lib\/solver|step-words|help-card|^app\/_review/.test(file)) return "steps";
  // Any page may have to show these.
  if (/^app\/(error|not-found)\.tsx$/.test(file)) return "game";
  return /^app\/(_home|[a-z])|^lib\/(photo|sudoku\/notation)/.test(file) ? "pages" : "game";
}

/** Half as long again, as German and Russian are, and in long words. */
function madeUp(english: string): string {
  const letters = english.replace(/\{\w+, \w+,|[{}]| (one|other) \{.*/g, "").length;
  const filler = "ŵŕöñĝłÿšţŕéţçĥéđ".slice(0, Math.ceil(Math.min(letters, 32) / 2));
  return `⟦${english} ${`${filler} `.repeat(Math.max(1, Math.floor(letters / 34))).trim()}⟧`;
}

function read(language: PageLanguage): PageCatalogue {
  const isEnglish = language === "en" || language === MADE_UP;
  const file = readFileSync(
    packagePath("locales", isEnglish ? "messages.pot" : `${language}.po`),
    "utf8",
  );
  const entries = PO.parse(file).items.map((item) => {
    const text = language === MADE_UP ? madeUp(item.msgid) : item.msgstr[0] || item.msgid;
    return { id: idOf(item), message: compile(text), parts: item.references.map(partOf) };
  });
  const messages = new Map(entries.map(({ id, message }) => [id, message]));
  const isIn = (parts: readonly (Part | null)[], part: Part): boolean =>
    parts.includes(part) && (part === "game" || !parts.includes("game"));
  return {
    language,
    version: createHash("sha256").update(file).digest("hex").slice(0, 10),
    find: (id) => messages.get(id) ?? compile(englishOf(id)),
    messagesOf: (part) =>
      Object.fromEntries(
        entries
          .filter(({ parts }) => isIn(parts, part))
          .map(({ id, message }) => [keyOf(id), message]),
      ),
  };
}

const loaded = new Map<PageLanguage, PageCatalogue>();

/** A language's file is read when its first page is asked for. */
export function catalogueOf(language: PageLanguage): PageCatalogue {
  const catalogue = loaded.get(language) ?? read(language);
  loaded.set(language, catalogue);
  return catalogue;
}
