import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, isDay } from "@/lib/basics/dates";
import { formatKey, parseKey, pathOf } from "@/lib/links/key";
import { randomSeed } from "@/lib/links/random-names";
import { normaliseSeed } from "@/lib/links/seed";
import { parseSeedBox } from "@/lib/links/seed-box";
import { ADJECTIVES, ANIMALS, PLACES } from "@/lib/links/words";
import { name } from "@/lib/protocol/fields";
import { cleanName } from "@/lib/words/text";
import { streakOf } from "@/server/daily/streak";
import { errorOf } from "../../support/words";

test.each([
  ["Amber Otter ", "amber-otter"],
  ["amber_otter", "amber-otter"],
  ["--AMBER -/- OTTER!", "amber-otter"],
  ["ＡＭＢＥＲ　４２", "amber-42"],
  ["Cafe\u0301", "café"],
  ["С Рождеством", "с-рождеством"],
  ["नमस्ते दुनिया", "नमस्ते-दुनिया"],
  ["👨‍👩‍👧 🇬🇧 ❤️ 👍🏽", "👨‍👩‍👧-🇬🇧-❤️-👍🏽"],
  ["<b>a+b</b>", "b-a-b-b"],
  ["🎄".repeat(64), "🎄".repeat(64)],
])("the seed %j is %j", (text, seed) => {
  expect(normaliseSeed(text)).toEqual({ ok: true, value: seed });
});

test.each([
  ["", "at least one"],
  [" ?! ", "at least one"],
  ["\u200d\u0301", "at least one"],
  ["a".repeat(65), "at most 64"],
  [`a${" ".repeat(2000)}`, "at most 64"],
])("the seed %j is refused", (text, cause) => {
  expect(errorOf(normaliseSeed(text))).toContain(cause);
});

test("a seed survives its own link", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" }), fc.string()),
      (text) => {
        const seed = normaliseSeed(text);
        fc.pre(seed.ok);
        const key = { mode: "race", difficulty: "hard", name: seed.value } as const;
        expect(parseSeedBox(`https://example.org${pathOf(key)}?watch`, "solo", "easy")).toEqual({
          ok: true,
          value: key,
        });
      },
    ),
    { numRuns: 3000 },
  );
});

test("a drawn seed has 40 bits, and is already normal", () => {
  const sizes: number[] = [];
  randomSeed((bound) => (sizes.push(bound), 0));
  expect(Math.log2(sizes.reduce((product, size) => product * size))).toBeGreaterThan(40);
  for (const words of [ADJECTIVES, ANIMALS, PLACES]) expect(new Set(words).size).toBe(words.length);
  const seed = randomSeed();
  expect(normaliseSeed(seed)).toEqual({ ok: true, value: seed });
});

test.each([
  ["Amber Otter", "solo/easy/amber-otter"],
  [" HARD/Amber Otter", "solo/hard/amber-otter"],
  ["25/12/2026", "solo/easy/25-12-2026"],
  ["hard", "solo/easy/hard"],
  ["hard times", "solo/easy/hard-times"],
  ["hard some-seed-42", "solo/hard/some-seed-42"],
  ["Seed: Hard, some-seed-42.", "solo/hard/some-seed-42"],
  ['"hard/some-seed-42"', "solo/hard/some-seed-42"],
  ["“hard some-seed-42”", "solo/hard/some-seed-42"],
  ["Hard: Some Seed 42", "solo/hard/some-seed-42"],
  ["Hard · some-seed-42", "solo/hard/some-seed-42"],
  ["<https://example.org/race/hard/x>", "race/hard/x"],
  ["Try https://example.org/race/hard/x, tonight", "race/hard/x"],
  ["192.168.1.4:3000/coop/hard/christmas/k7x2m9q4", "coop/hard/christmas/k7x2m9q4"],
])("the Seed box takes %j as %s", (text, room) => {
  const key = parseSeedBox(text, "solo", "easy");
  expect(key.ok && formatKey(key.value)).toBe(room);
});

test("the Seed box makes no seed of a link to something else", () => {
  expect(errorOf(parseSeedBox("https://example.org/news", "solo", "easy"))).toContain(
    "not to a game",
  );
});

test.each([
  ["duel/hard/x", "begins with"],
  ["race/brutal/x", "difficulty"],
  ["race/hard", "written like"],
  ["solo/hard/x/k7x2m9q4", "written like"],
  ["race/hard/x/!", "code"],
  ["daily/hard/2026-02-30", "date"],
  ["solo/custom/123", "81 digits"],
])("the key %s is refused", (key, cause) => {
  expect(errorOf(parseKey(key))).toContain(cause);
});

test.each([
  ["  <b>Ann</b>\n", "<b>Ann</b>"],
  ["\u202eevil\u2066", "evil"],
  ["👩‍🚀 مريم", "👩‍🚀 مريم"],
  ["a\0b\ud800", "ab"],
  [`x${"\u0336".repeat(40)}`, `x${"\u0336".repeat(4)}`],
  ["\u200b\u3164\u2800 \ufe0f", undefined],
])("the name %j becomes %j", (text, name) => {
  const cleaned = cleanName(text, 24, 300);
  expect(cleaned.ok ? cleaned.value : undefined).toBe(name);
});

test("a name's limit counts what a reader sees as characters, and its bytes are bounded too", () => {
  const tamil = "மீனாட்சிசுந்தரம் பழனிச்சாமி";
  expect([tamil, "🇬🇧".repeat(24)].map((text) => name.parse(text))).toEqual([
    tamil,
    "🇬🇧".repeat(24),
  ]);
  expect(() => name.parse("🇬🇧".repeat(25))).toThrow("24 characters");
  expect(() => name.parse("👩\u200d".repeat(100))).toThrow("300 bytes");
});

test("a streak counts dates, and today's puzzle may still be to come", () => {
  const played = ["2024-02-27", "2024-02-28", "2024-02-29", "2024-03-01"];
  expect(
    ["2024-03-01", "2024-03-02", "2024-03-03"].map((today) => streakOf(played, today)),
  ).toEqual([4, 4, 0]);
  expect([addDays("2026-12-31", 1), isDay("2026-13-01")]).toEqual(["2027-01-01", false]);
});
