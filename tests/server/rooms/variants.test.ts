import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { writePuzzles } from "@/lib/sudoku/notation/write";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { CLASSIC } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { HARD } from "../../support/puzzles";
import { startSite } from "../../support/site";
import { tooHardKiller } from "../../support/variants";

test.each(["diagonal-hard", "jigsaw-hard", "killer-hard"])(
  "the server finds a repeat that only the rules of %s forbid",
  async (difficulty) => {
    const site = await startSite();
    const { body } = await site.request(`/api/puzzles/${difficulty}/rules`);
    const ann = await site.join(`coop/${difficulty}/rules`);
    expect(await ann.view()).toMatchObject({ givens: body.givens, rules: body.rules });
    const [shape, classic] = [shapeFor(body.rules), shapeFor()];
    const open = shape.cells.filter((cell) => body.givens[cell] === ".");
    const pair = open
      .flatMap((a) => open.map((b) => [a, b]))
      .find(([a, b]) => shape.arePeers(a, b) && !classic.arePeers(a, b));
    await ann.send({ type: "set", cell: pair[0], digit: 1 });
    expect((await ann.send({ type: "set", cell: pair[1], digit: 1 })).conflicts).toEqual(
      expect.arrayContaining(pair),
    );
    await site.restart();
    const back = await site.join(ann.room, ann.session);
    await back.send({ type: "erase", cells: pair });
    await back.fill();
    expect((await back.view()).phase).toBe("finished");
  },
);

test("a killer's cages are secret until the start, and its race has a handicap, a computer, a hint, a replay and a challenge", async () => {
  const site = await startSite();
  const room = "race/jigsaw-easy/then-a-killer";
  const [ann, bob] = [await site.join(room, "Ann"), await site.join(room, "Bob")];
  expect((await bob.view()).rules).toEqual(CLASSIC);
  await ann.send({ type: "options", hints: true });
  await ann.send({ type: "deal", difficulty: "killer-medium" });
  await ann.send({ type: "handicap", member: bob.id, share: 0.5 });
  expect(await ann.outcome({ type: "add-computer", pace: 5 })).toBe("ok");
  await ann.send({ type: "start" });
  await bob.view();
  expect(JSON.stringify([bob.heard, await bob.api("me/export")])).not.toMatch(/sum\\?":/);
  site.skip(300_000);
  await Promise.all([ann.started(), bob.started()]);
  const { givens, rules } = await ann.view();
  expect([givens, rules.cages.length > 20]).toEqual([".".repeat(81), true]);
  expect((await bob.view()).givens).toMatch(/\d/);
  expect((await bob.send({ type: "hint" })).hint.steps.at(-1).place).toBeTruthy();

  // Nobody chose this puzzle, so the solver refuses it, and only it.
  const solve = async (puzzle) => (await site.request("/api/solve", { body: { puzzle } })).body;
  expect((await solve(toPuzzleText({ givens: Array(81).fill(0), rules }))).error.code).toBe(
    "daily-open",
  );
  expect((await solve(toLine(HARD.givens))).status).toBe("unique");

  await ann.fill();
  await ann.send({ type: "end" });
  expect((await ann.api(`review?room=${room}`)).body).toMatchObject({
    difficulty: "killer-medium",
    rules,
  });
  const ghost = await site.join((await ann.api("challenges", { body: { room } })).body.room, "Cat");
  expect((await ghost.view()).rules).toEqual(CLASSIC);
  await ghost.send({ type: "start" });
  site.skip(3000);
  await ghost.started();
  expect((await ghost.view()).rules).toEqual(rules);
});

test("the tools take a variant's link, offer a diagonal sudoku as one, and refuse what is too hard", async () => {
  const site = await startSite();
  const ask = async (tool, body) => (await site.request(`/api/${tool}`, { body })).body;
  const killer = generate("killer-hard", "tools");
  const puzzle = writePuzzles([killer], "fpuzzles");
  expect((await ask("solve", { puzzle })).solution).toBe(toLine(killer.solution));
  expect((await ask("grade", { puzzle })).difficulty).toBe("killer-hard");
  expect((await ask("explain", { puzzle })).steps.filter(({ place }) => place)).toHaveLength(81);
  expect(
    await ask("convert", { text: "https://example.org/solo/killer-hard/tools" }),
  ).toMatchObject({ text: puzzle });
  expect(await ask("convert", { text: puzzle, to: "csv" })).toMatchObject({
    puzzles: [],
    errors: [{ line: 1 }],
  });
  const fewer = { ...killer, rules: { ...killer.rules, cages: killer.rules.cages.slice(12) } };
  expect(await ask("diagnose", { puzzle: toPuzzleText(fewer) })).toMatchObject({
    status: "many",
    typos: [],
  });
  expect(
    await ask("diagnose", { puzzle: toLine(generate("diagonal-medium", "typed").givens) }),
  ).toMatchObject({ status: "many", isDiagonal: true });

  const hard = toPuzzleText({ givens: killer.givens, rules: tooHardKiller() });
  expect((await ask("solve", { puzzle: hard })).error).toMatchObject({
    code: "too-hard",
    message: expect.stringContaining("50,000 guesses"),
  });
  await expect(site.join(`solo/custom/${hard}`)).rejects.toThrow("too hard");
  const ann = await site.join(`solo/custom/${toPuzzleText(killer)}`);
  expect(await ann.view()).toMatchObject({ difficulty: "killer-hard", rules: killer.rules });
});

test("teams play a competition of a killer and a jigsaw", async () => {
  const site = await startSite();
  const room = "race/easy/variant-cup";
  const [ann, bob] = [await site.join(room, "Ann"), await site.join(room, "Bob")];
  const schedule = ["killer-medium", "jigsaw-easy"];
  expect(await ann.outcome({ type: "options", rounds: 2, teams: 2, schedule })).toBe("ok");
  for (const difficulty of schedule) {
    await ann.send({ type: "start" });
    for (const bot of [ann, bob]) {
      site.skip(300_000);
      await bot.started();
      await bot.fill();
    }
    expect(await ann.view()).toMatchObject({ difficulty, phase: "finished" });
    if (difficulty === schedule[0]) await ann.send({ type: "rematch" });
  }
  expect((await bob.view()).champion).toBe(ann.id);
});

test("a brought puzzle's title goes with it into a challenge, and not into the next round", async () => {
  const site = await startSite();
  const credit = { title: "Cages", author: "A setter" };
  const text = toPuzzleText({ ...generate("killer-easy", "titled"), credit });
  const creditFor = async (bot) => {
    await bot.settle();
    return bot.replica.credit;
  };
  const ann = await site.join(`race/custom/${text}`, "Ann");
  await ann.send({ type: "start" });
  site.skip(300_000);
  await ann.started();
  await ann.fill();
  expect(await creditFor(ann)).toEqual(credit);
  const { room } = (await ann.api("challenges", { body: { room: ann.room } })).body;
  expect(await creditFor(await site.join(room, "Bob"))).toEqual(credit);
  await ann.send({ type: "rematch" });
  expect(await creditFor(ann)).toBeUndefined();
});
