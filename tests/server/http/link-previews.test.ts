import { decode } from "fast-png";
import { expect, test } from "vitest";
import { invitationAt } from "@/server/http/link-previews";
import { startSite } from "../../support/site";

/** Reads a picture back, as the colour at a place that is measured in cells. */
async function pictureAt(url: string, room: string) {
  const response = await fetch(`${url}/preview.png?room=${room}`);
  const { data, width, palette = [] } = decode(await response.arrayBuffer());
  return (x: number, y: number) => palette[data[(45 + 60 * y) * width + 330 + 60 * x]];
}

/** Which cells have a blue middle. */
async function patternAt(url: string, room: string) {
  const colourAt = await pictureAt(url, room);
  return Array.from({ length: 81 }, (_, cell) => {
    const [red, , blue] = colourAt((cell % 9) + 0.5, Math.floor(cell / 9) + 0.5);
    return blue > 2 * red ? "g" : ".";
  }).join("");
}

const patternOf = (givens: string) => givens.replace(/\d/g, "g");

test("a preview names the room's owner and its present difficulty, and follows a rename, a lock and a deletion", async () => {
  const site = await startSite();
  const preview = () => invitationAt(site.parts, "/race/easy/friday");
  expect(await preview()).toEqual({});
  const ann = await site.join("race/easy/friday", "Ann");
  await ann.send({ type: "deal", difficulty: "hard" });
  await ann.api("session", { body: { name: "Anna" } });
  expect(await preview()).toEqual({ from: "Anna", difficulty: "hard" });
  await ann.send({ type: "options", locked: true });
  expect((await preview()).from).toBeUndefined();
  await ann.send({ type: "options", locked: false });
  await ann.api("me", { method: "DELETE" });
  expect((await preview()).from).toBeUndefined();
});

test("a challenge's preview has its time, and a club's its name", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/recorded", "Ann");
  site.skip(192_000);
  await ann.fill();
  const { room } = (await ann.api("challenges", { body: { room: ann.room } })).body;
  const club = (await ann.api("clubs", { body: { name: "Family" } })).body.id;
  expect(await invitationAt(site.parts, `/${room}`)).toEqual({ from: "Ann", timeMs: 192_000 });
  expect(await invitationAt(site.parts, `/clubs/${club}`)).toEqual({ from: "Family" });
  expect(await patternAt(site.url, room)).toBe(patternOf(ann.givens));
});

test("the picture is the pattern of the room's present puzzle, and opens no room", async () => {
  const site = await startSite();
  const unopened = await patternAt(site.url, "coop/easy/pictured");
  expect(await site.prisma.room.count()).toBe(0);
  const ann = await site.join("coop/easy/pictured");
  expect(unopened).toBe(patternOf(ann.givens));
  await ann.fill();
  await ann.send({ type: "rematch" });
  await ann.view();
  expect(patternOf(ann.givens)).not.toBe(unopened);
  expect(await patternAt(site.url, ann.room)).toBe(patternOf(ann.givens));
});

test.each(["hard", "jigsaw-hard", "killer-hard"])(
  "the picture of a %s puzzle has its own regions and cages",
  async (difficulty) => {
    const site = await startSite();
    const { regions, cages } = (await site.request(`/api/puzzles/${difficulty}/drawn`)).body.rules;
    const colourAt = await pictureAt(site.url, `race/${difficulty}/drawn`);
    for (let cell = 9; cell < 81; cell++) {
      const [red, , blue] = colourAt((cell % 9) + 0.5, Math.floor(cell / 9));
      const isCaged = cages.some(({ cells }) => cells.includes(cell) && cells.includes(cell - 9));
      const line = red < 100 ? "thick" : blue > red ? "caged" : "thin";
      expect(line).toBe(regions[cell] !== regions[cell - 9] ? "thick" : isCaged ? "caged" : "thin");
    }
  },
);

test.each(["daily/easy/2027-06-01", "ghost/easy/missing", "quick/easy/abcdefgh", "nonsense"])(
  "%s has the site's own picture",
  async (room) => {
    const site = await startSite();
    const { headers } = await fetch(`${site.url}/preview.png?room=${room}`, { redirect: "manual" });
    expect(headers.get("location")).toBe("/unfurl.png");
  },
);
