import { describe, expect, test } from "vitest";
import { blankBoard } from "@/lib/room/board/board";
import {
  formatCandidateGrid,
  formatFragment,
  layersOf,
  parseFragment,
} from "@/lib/room/board/position-text";
import { candidatesOf } from "@/lib/sudoku/candidates";
import { digitsOf, only } from "@/lib/sudoku/digit-set";
import { readPuzzles } from "@/lib/sudoku/notation/read";
import { shapeFor } from "@/lib/sudoku/shape";
import { type Bot, emptyCells } from "../../support/bot";
import { HARD } from "../../support/puzzles";
import { startSite } from "../../support/site";

const SOLO = "solo/hard/amber-otter-42";
const GIVEN = 3;
const [TRUE_DIGIT] = HARD.solution;
const [OTHER, THIRD] = digitsOf(candidatesOf(HARD.givens)[0] & ~only(TRUE_DIGIT));

async function boardOf(bot: Bot) {
  await bot.view();
  return Object.values(bot.replica.boards)[0] ?? blankBoard(shapeFor());
}
const mark = (bot: Bot, layer: string, digit: number, cells = [0]) =>
  bot.send({ type: "mark", cells, layer, digit, on: true });

test("colours go on any cell, are undone, stored and replayed, and a rival never sees them", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race("race/hard/amber-otter-42", "Ann", "Bob");
  await mark(ann, "colour", 2, [0, GIVEN]);
  await mark(ann, "colour", 5, [GIVEN]);
  await ann.send({
    type: "write",
    values: [
      ["tint", 0, 513],
      ["centre", 0, 1],
      ["centre", GIVEN, 1],
    ],
  });
  await mark(ann, "colour", 9);
  await ann.send({ type: "undo" });
  expect(JSON.stringify(bob.heard)).not.toMatch(/"layer"/);
  expect(await ann.outcome({ type: "write", values: [["entry", 0, 10]] })).toBe("invalid");

  await site.restart();
  const back = await site.join(ann.room, ann.session);
  const { colour, tint, centre } = await boardOf(back);
  expect([colour[0], colour[GIVEN], tint[0], centre[0], centre[GIVEN]]).toEqual([2, 18, 513, 1, 0]);
  await back.send({ type: "end" });
  expect((await back.api(`review?room=${ann.room}`)).body.boards[0].notes).toContainEqual([
    0,
    "colour",
    GIVEN,
    18,
  ]);
});

test("a wrong digit that is taken out gives back the marks that it cleared, in one step to undo", async () => {
  const site = await startSite();
  const bot = await site.join(SOLO);
  const marks = async () => (await boardOf(bot)).corner[1];
  const [first, second] = digitsOf(candidatesOf(HARD.givens)[0] & candidatesOf(HARD.givens)[1]);
  for (const digit of [first, second]) await mark(bot, "corner", digit, [1]);
  await bot.send({ type: "set", cell: 0, digit: first, tidy: true });
  await mark(bot, "centre", 1, [80]);
  await bot.send({ type: "set", cell: 0, digit: second, tidy: true });
  expect(await marks()).toBe(only(first));
  await bot.send({ type: "erase", cells: [0] });
  expect(await marks()).toBe(only(first) | only(second));
  await bot.send({ type: "undo" });
  expect(await marks()).toBe(only(first));
});

test.each([
  ["the true digit crossed out", [["struck", TRUE_DIGIT]], [0]],
  ["a false digit crossed out", [["struck", OTHER]], []],
  [
    "centre marks without the true digit",
    [
      ["centre", OTHER],
      ["centre", THIRD],
    ],
    [0],
  ],
  [
    "centre marks with it",
    [
      ["centre", OTHER],
      ["centre", TRUE_DIGIT],
    ],
    [],
  ],
  ["one centre mark", [["centre", OTHER]], []],
  [
    "a few corner marks",
    [
      ["corner", OTHER],
      ["corner", THIRD],
    ],
    [],
  ],
] as const)("a check and a hint agree on %s", async (_, marks, wrongMarks) => {
  const bot = await (await startSite()).join(SOLO);
  for (const [layer, digit] of marks) await mark(bot, layer, digit);
  expect(await bot.send({ type: "check" })).toMatchObject({ mistakes: [], wrongMarks });
  expect(await bot.send({ type: "hint" })).toMatchObject({
    wrongMarks,
    hint: { steps: [{ techniqueId: expect.any(String) }] },
  });
});

test("corner marks count once the whole grid is pencilled in", async () => {
  const bot = await (await startSite()).join(SOLO);
  await bot.send({
    type: "write",
    values: candidatesOf(HARD.givens).map((digits, cell) => ["corner", cell, digits]),
  });
  await bot.send({ type: "mark", cells: [0], layer: "corner", digit: TRUE_DIGIT, on: false });
  expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [0] });
});

function readPosition(text: string) {
  const [reading] = readPuzzles(text).filter((each) => "grid" in each);
  const layers = layersOf(reading);
  return layers ? { givens: reading.grid, layers } : null;
}

test("a position survives its link whole, and its candidate grid as far as that can tell", () => {
  const { entry, centre, colour, tint } = blankBoard(shapeFor());
  const layers = {
    ...blankBoard(shapeFor()),
    entry: entry.with(1, HARD.solution[1]),
    centre: centre.with(0, only(OTHER) | only(TRUE_DIGIT)),
    colour: colour.with(80, 511),
    tint: tint.with(0, 2 ** 18 - 1),
  };
  const link = `http://host/solo/custom/${HARD.givens.join("")}${formatFragment(layers)}`;
  expect(readPosition(`Stuck here: ${link}.`)).toEqual({ givens: HARD.givens, layers });
  expect([
    parseFragment(link.slice(0, -3), shapeFor()),
    parseFragment("#position=z______x", shapeFor()),
  ]).toEqual([null, null]);
  const posted = readPosition(formatCandidateGrid({ givens: HARD.givens, layers }));
  expect([posted?.givens[1], posted?.layers.centre[0]]).toEqual([
    HARD.solution[1],
    layers.centre[0],
  ]);
  expect(readPosition(HARD.givens.join(" "))).toBeNull();
});

test.each(["centre", "corner"])(
  "what is taken off a list of %s marks stays ruled out, until it is written again",
  async (layer) => {
    const bot = await (await startSite()).join(SOLO);
    const candidates = candidatesOf(HARD.givens);
    await bot.send({
      type: "write",
      values: candidates.map((digits, cell) => [layer, cell, digits]),
    });
    for (const digit of digitsOf(candidates[0] & ~only(OTHER)))
      await bot.send({ type: "mark", cells: [0], layer, digit, on: false });
    await bot.send({ type: "erase", cells: [1] });
    expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [0] });
    await mark(bot, "corner", TRUE_DIGIT);
    expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [] });
  },
);

const pencilIn = (bot: Bot, layer: string, cells = 81) =>
  bot.send({
    type: "write",
    values: candidatesOf(HARD.givens)
      .slice(0, cells)
      .map((digits, cell) => [layer, cell, digits]),
  });
const takeOff = (bot: Bot, layer: string, digit: number, cell = 0) =>
  bot.send({ type: "mark", cells: [cell], layer, digit, on: false });

describe.for(["centre", "corner"])("a true %s candidate that is taken off is found", (layer) => {
  test.for<[string, (bot: Bot) => Promise<unknown>]>([
    [
      "after another cell's notes were erased",
      (bot) => pencilIn(bot, layer).then(() => bot.send({ type: "erase", cells: [1] })),
    ],
    ["with only three rows pencilled in", (bot) => pencilIn(bot, layer, 27)],
    ["with only its own cell pencilled in", (bot) => pencilIn(bot, layer, 1)],
    [
      "near the end",
      async (bot) => {
        await pencilIn(bot, layer);
        for (const cell of emptyCells(bot.givens).slice(3))
          await bot.send({ type: "set", cell, digit: HARD.solution[cell] });
      },
    ],
  ])("%s", async ([, prepare]) => {
    const bot = await (await startSite()).join(SOLO);
    await prepare(bot);
    expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [] });
    await takeOff(bot, layer, TRUE_DIGIT);
    expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [0] });
    await bot.send({ type: "undo" });
    expect(await bot.send({ type: "check" })).toMatchObject({ wrongMarks: [] });
  });
});

test("with automatic candidates, what is shown is judged, and not the notes under it", async () => {
  const bot = await (await startSite()).join(SOLO);
  const check = { type: "check", autoCandidates: true };
  for (const digit of [OTHER, THIRD]) await mark(bot, "centre", digit);
  expect(await bot.send(check)).toMatchObject({ wrongMarks: [] });
  await mark(bot, "struck", TRUE_DIGIT);
  expect(await bot.send(check)).toMatchObject({ wrongMarks: [0] });
});
