import { readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import PO from "pofile";
import { describe, expect, test } from "vitest";
import { keyOf } from "@/lib/words/key.js";
import { LANGUAGES, localeOf } from "@/lib/words/languages";
import { messagesInSource, updated } from "@/scripts/words/collect";

const messages = messagesInSource();
const read = (name) => readFileSync(`locales/${name}`, "utf8");
const [SELECT, PLURAL, ORDINAL] = [1, 2, 3];

/** Every placeholder, choice and tag in a compiled message. */
function nodesIn(message) {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap((node) => {
    const isChoice = [SELECT, PLURAL, ORDINAL].includes(node[1]);
    const inner = isChoice ? Object.values(node[2]) : [node.slice(1)];
    return [node, ...inner.flatMap(nodesIn)];
  });
}
const namesIn = (text) => [...new Set(nodesIn(compile(text)).map(([name]) => name))].sort();

/** The plural forms that whole numbers up to 200 take. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(localeOf(language), { type });
  return [...new Set(["other", ...Array.from({ length: 201 }, (_, n) => rules.select(n))])].sort();
}

function faultsOf(language, english, text) {
  if (text === "") return ["has no translation"];
  const faults = namesIn(text).join() === namesIn(english).join() ? [] : ["has other placeholders"];
  for (const [name, kind, branches] of nodesIn(compile(text))) {
    const forms = Object.keys(branches ?? {}).filter((form) => !form.startsWith("="));
    const wanted = kind === PLURAL ? formsOf(language, "cardinal") : formsOf(language, "ordinal");
    if ([PLURAL, ORDINAL].includes(kind) && forms.sort().join() !== wanted.join())
      faults.push(`needs the forms ${wanted.join(", ")} for ${name}`);
  }
  return faults;
}

test("the list of messages is up to date (npm run words), and no two share a key", () => {
  expect(messages.size).toBeGreaterThan(1000);
  expect(read("messages.pot")).toBe(updated(read("messages.pot"), messages));
  expect(new Set([...messages.keys()].map(keyOf)).size).toBe(messages.size);
});

test("a translation with a placeholder or a plural form too few is found", () => {
  const english = "{name} has {count, plural, one {# win} other {# wins}}";
  expect(
    faultsOf("de", english, "{name} hat {count, plural, one {# Sieg} other {# Siege}}"),
  ).toEqual([]);
  expect(
    faultsOf("de", english, "{nom} hat {count, plural, one {# Sieg} other {# Siege}}"),
  ).toHaveLength(1);
  expect(
    faultsOf("ru", english, "{name}: {count, plural, one {# победа} other {# побед}}"),
  ).toHaveLength(1);
  expect(faultsOf("ja", english, "")).toHaveLength(1);
});

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  const text = read(`${language}.po`);

  test("has no missing or stale message", () => {
    expect(text).toBe(updated(text, messages));
  });

  test("translates each, with the same placeholders and all its plural forms", () => {
    const faults = PO.parse(text).items.flatMap(({ msgid, msgstr }) =>
      faultsOf(language, msgid, msgstr[0] ?? "").map((fault) => `"${msgid}" ${fault}`),
    );
    expect(faults).toEqual([]);
  });
});
