import { expect, test } from "vitest";
import { pluralise } from "@/lib/basics/plural";
import { formatList, formatOrdinal } from "@/lib/words/format";

test("lists, plurals and places read as English", () => {
  expect([[], ["a"], ["a", "b"], ["a", "b", 3]].map((items) => formatList(items))).toEqual([
    "",
    "a",
    "a and b",
    "a, b and 3",
  ]);
  expect(formatList([1, 2, 3], "or")).toBe("1, 2 or 3");
  expect([0, 1, 1200].map((count) => pluralise(count, "try", "tries"))).toEqual([
    "0 tries",
    "1 try",
    "1,200 tries",
  ]);
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112].map(formatOrdinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 112th",
  );
});
