import { expect, test } from "vitest";
import { leadersAmong } from "@/lib/room/race/high-places";

test.each([
  [
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    [1, 2, 3, 4, 5],
  ],
  [
    [1, 2, 3, 4],
    [1, 2],
  ],
  [[1, 2], [1]],
  [[1, 2, 2, 2, 2, 2], [1]],
  [
    [1, 2, null, null],
    [1, 2],
  ],
  [[1], [1]],
])("of the places %j, a gentle race shows %j", (places, shown) => {
  expect(leadersAmong(places, (place) => place)).toEqual(shown);
});
