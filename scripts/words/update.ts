// npm run words: brings every catalogue into line with the source. A new message is left for you to translate.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "@/lib/words/languages";
import { messagesInSource, updated } from "./collect";

const header = (language: string): string =>
  `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n`;

const messages = messagesInSource();
for (const language of LANGUAGES) {
  const path = language === "en" ? "locales/messages.pot" : `locales/${language}.po`;
  const text = existsSync(path) ? readFileSync(path, "utf8") : header(language);
  writeFileSync(path, updated(text, messages));
}
