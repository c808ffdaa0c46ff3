import { expect, test } from "vitest";
import { randomSeed } from "@/lib/links/random-names";
import { seededRandom } from "@/lib/solver/random";
import { scrambled } from "@/lib/solver/symmetry";
import { DIGITS } from "@/lib/sudoku/classic";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { type Bot, emptyCells } from "../../support/bot";
import { startSite } from "../../support/site";

type Site = Awaited<ReturnType<typeof startSite>>;

/** All that the tools say of a puzzle with each digit in turn in one empty cell, as it is and in disguise. */
async function answersAbout(site: Site, givens: string, inDisguise = true) {
  const guesses = [0, ...DIGITS].map((digit) =>
    fromLine(givens).with(emptyCells(givens)[0], digit),
  );
  const disguises = guesses.map((grid) => scrambled(grid, seededRandom("turned")));
  const grids = inDisguise ? [...guesses, ...disguises] : guesses;
  const answers = new Set<string>();
  for (const puzzle of grids.map(toLine)) {
    for (const tool of ["solve", "explain", "trace", "diagnose", "grade"]) {
      const { body } = await site.request(`/api/${tool}`, { body: { puzzle, strategy: "legal" } });
      answers.add(body.error?.message ?? "answered");
    }
    answers.add(
      await site.join(`solo/custom/${puzzle}`).then(
        () => "answered",
        ({ message }) => message,
      ),
    );
  }
  return [...answers];
}

const REFUSED = [expect.stringContaining("being played for a place")];

const solved = async (site: Site, { givens }: Bot) =>
  (await site.request("/api/solve", { body: { puzzle: givens } })).body.status === "unique";

test("no guess about today's daily is told from any other", async () => {
  const site = await startSite();
  const { givens } = await site.daily("Ann", 60_000, "daily/hard/today");
  const altered = givens
    .replace(/\d/, ".")
    .replace(/\d/, (digit) => String(1 + (Number(digit) % 9)));
  for (const puzzle of [givens, altered])
    expect(await answersAbout(site, puzzle, puzzle === givens)).toEqual(REFUSED);
});

test("nor one about a quick race, until it is over", async () => {
  const site = await startSite();
  const ann = await site.join("quick/easy/secret");
  while ((await ann.view()).phase !== "playing") site.skip(1000);
  expect(await answersAbout(site, ann.givens)).toEqual(REFUSED);
  site.skip(4 * 3_600_000);
  expect(await solved(site, ann)).toBe(true);
});

test("a seed's race is public; a surprise and a rematch are secret while they run, through a restart too", async () => {
  const site = await startSite();
  const [ann] = await site.race("race/easy/named", "Ann");
  expect(await solved(site, ann)).toBe(true);
  await ann.fill();
  await ann.send({ type: "rematch" });
  const bob = await site.join("race/easy/surprise");
  await bob.send({ type: "options", surprise: true });
  for (const host of [ann, bob]) await host.send({ type: "start" });
  site.skip(3000);
  for (const host of [ann, bob]) await host.started();
  await site.restart();

  for (const { room, session, givens, snapshot } of [ann, bob]) {
    expect(await answersAbout(site, givens)).toEqual(REFUSED);
    const alone = `solo/easy/${snapshot.view.seed}`;
    await expect(site.join(alone)).rejects.toMatchObject({ code: "daily-open" });
    const back = await site.join(room, session);
    await back.fill();
    expect(await solved(site, back)).toBe(true);
    expect((await site.join(alone)).givens).toBe(givens);
  }
});

test("nobody can make a seed's puzzle secret by racing on it", async () => {
  const site = await startSite();
  const ann = await site.join("race/easy/mine");
  await ann.send({ type: "deal", difficulty: "easy", seed: randomSeed() });
  await ann.send({ type: "start" });
  site.skip(3000);
  await ann.started();
  expect(await solved(site, ann)).toBe(true);
});

const chatOf = ({ replica }: Bot) => replica.chat.map(({ text }) => text);

test.each(["race/easy/christmas", "coop/easy/christmas/test"])(
  "in %s, I read the chat from when I first came",
  async (room) => {
    const site = await startSite();
    const ann = await site.join(room, "Ann");
    await ann.send({ type: "chat", text: "We live at number 12" });
    const bob = await site.join(room, "Bob");
    await ann.send({ type: "chat", text: "Hello" });
    await site.leave(bob);
    await ann.send({ type: "chat", text: "Come back" });
    await site.restart(86_400_000);
    const back = await site.join(room, bob.session);
    expect(chatOf(back)).toEqual(["Hello", "Come back"]);
    expect(
      JSON.stringify([bob.heard, back.heard, (await bob.api("me/export")).body]),
    ).not.toContain("number 12");
    expect(chatOf(await site.join(room, ann.session))).toHaveLength(3);
  },
);

test.each([`race/easy/${randomSeed()}`, "race/easy/christmas/k3x9q2mz"])(
  "a latecomer who has been given a link that nobody could guess reads all of it",
  async (room) => {
    const site = await startSite();
    await (await site.join(room)).send({ type: "chat", text: "Starting at eight" });
    expect(chatOf(await site.join(room))).toEqual(["Starting at eight"]);
  },
);
