import { expect, test } from "vitest";
import { parseJoinBox } from "@/lib/links/join-box";
import { errorOf } from "../../support/words";

test.each([
  ["plain", "BCHKM"],
  ["lower case, with spaces", " b c h k m "],
  ["full-width letters", "ＢＣＨＫＭ"],
  ["direction marks", "\u200eBCHKM\u200f"],
  ["a chat app's isolates", "\u2068bchkm\u2069"],
  ["a soft hyphen and a zero-width space", "BC\u00adHK\u200bM"],
  ["quotes and a full stop", "“BCHKM”."],
  ["bold letters", "𝗕𝗖𝗛𝗞𝗠"],
  ["a Cyrillic keyboard", "вснкм"],
  ["a sentence", "Come and race, the code is: bchkm!"],
  ["its address", "192.168.1.5:3000/BCHKM"],
  ["its address in full-width letters", "ｓｕｄｏｋｕ．ｏｒｇ／ＢＣＨＫＭ"],
  ["its link in a message", "Join me at https://sudoku.example.org/bchkm."],
])("a code is read with %s", (_, typed) => {
  expect(parseJoinBox(typed)).toEqual({ ok: true, value: { code: "BCHKM" } });
});

test.each([
  ["Race me! https://other.example/race/easy/amber-otter-42", "/race/easy/amber-otter-42"],
  ["\u2068localhost:3000/coop/hard/tea\u2069", "/coop/hard/tea"],
  ["https://example.org//evil.example/race", "/evil.example/race"],
])("the link in %s opens its path on this site", (typed, path) => {
  expect(parseJoinBox(typed)).toEqual({ ok: true, value: { path } });
});

test.each([
  ["", /Type the room’s code/],
  ["BCHK", /five letters/],
  ["BCHKMX", /five letters/],
  ["family night", /five letters/],
  ["x".repeat(100_000), /too long/],
])("text %# opens no room, and says why", (typed, error) => {
  expect(errorOf(parseJoinBox(typed))).toMatch(error);
});
