import { expect, test } from "vitest";
import { pageLanguageOf } from "@/server/http/language";
import { startSite } from "../../support/site";

test.each([
  ["de-AT,de;q=0.9,en;q=0.8", "", "/", "de"],
  ["nl, fr;q=0.3, pt-PT;q=0.7", "", "/", "pt"],
  ["zh-Hans-CN", "", "/", "zh"],
  ["ko, *;q=0.1", "", "/", "en"],
  ["es;q=0, ;;=", "", "/", "en"],
  ["ja", "language=ar", "/", "ar"],
  ["ja", "language=../../x", "/", "ja"],
  ["ja", "language=ar", "/operator", "en"],
  ["ja", "", "/words/abc/ru/game", "ru"],
])("Accept-Language %j with the cookie %j at %s is %s", (accepted, cookie, url, language) => {
  expect(pageLanguageOf({ url, headers: { "accept-language": accepted, cookie } })).toBe(language);
});

test("an error keeps its English message, and has the values that a page needs", async () => {
  const site = await startSite();
  const { body } = await site.request("/api/session", {
    body: { name: "x".repeat(30) },
    headers: { "accept-language": "de" },
  });
  expect(body.error).toMatchObject({
    message: "name: A name can be at most 24 characters long.",
    phrase: { values: { what: "name", limit: 24 } },
  });
});
