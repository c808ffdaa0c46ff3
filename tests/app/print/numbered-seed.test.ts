import { expect, test } from "vitest";
import { numberedSeed } from "@/app/print/numbered-seed";
import { normaliseSeed } from "@/lib/links/seed";

test("a numbered seed that fits is SEED-n, and one that doesn't is always shortened alike", () => {
  expect(numberedSeed("mine", 3)).toBe("mine-3");
  expect(numberedSeed("x".repeat(62), 9)).toBe(`${"x".repeat(62)}-9`);
  expect(numberedSeed("x".repeat(62), 10)).toBe(`${"x".repeat(48)}-x5alp9-10`);
});

test("the longest seeds give sheets of proper seeds, with none in common", () => {
  const longest = [
    ...["x", "数", "🦦", "👩‍🚀x", "ab-c"].map((part) => [...part.repeat(64)].slice(0, 64).join("")),
    `${"x".repeat(63)}y`,
    `${"x".repeat(62)}-2`,
    `${"x".repeat(47)}-${"y".repeat(16)}`,
  ];
  const seeds = longest.flatMap((seed) => [
    seed,
    ...Array.from({ length: 30 }, (_, index) => numberedSeed(seed, index + 1)),
  ]);
  for (const seed of seeds) expect(normaliseSeed(seed)).toEqual({ ok: true, value: seed });
  expect(new Set(seeds).size).toBe(seeds.length);
});
