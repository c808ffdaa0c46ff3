import { expect, test } from "vitest";
import { emptyCells, solutionOf } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const COOP = "coop/hard/amber-otter-42";

test("a move is checked for duplicates, and a given can't be changed", async () => {
  const site = await startSite();
  const ann = await site.join("solo/hard/Amber Otter 42");
  expect(ann.snapshot.view).toMatchObject({
    round: 1,
    phase: "playing",
    conflicts: [],
    grid: ann.givens,
    players: [{ id: ann.id, filled: 0, timeMs: null }],
  });
  expect(ann.givens).toBe((await site.request("/api/puzzles/hard/amber-otter-42")).body.givens);

  const given = ann.givens.search(/\d/);
  expect(await ann.send({ type: "set", cell: 0, digit: Number(ann.givens[given]) })).toMatchObject({
    ok: true,
    conflicts: expect.arrayContaining([0, given]),
  });
  expect(await ann.send({ type: "set", cell: 0, digit: 0 })).toMatchObject({
    ok: true,
    conflicts: [],
  });
  expect(await ann.outcome({ type: "set", cell: given, digit: 1 })).toBe("given");
  expect((await ann.view()).grid).toBe(ann.givens);
});

test("a full but wrong board is told so, and a result is written once", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/full");
  const [cell] = emptyCells(ann.givens);
  const digit = solutionOf(ann.givens)[cell];
  await ann.send({ type: "set", cell, digit: (digit % 9) + 1 });
  expect((await ann.fill()).at(-1)).toMatchObject({ ok: true, wrong: true });
  expect(await ann.view()).toMatchObject({ wrong: true, phase: "playing" });

  site.skip(90_000);
  await ann.send({ type: "set", cell, digit });
  await site.restart(600_000);
  const again = await site.join(ann.room, ann.session);
  expect(await again.outcome({ type: "undo" })).toBe("not-playing");
  expect(await again.view()).toMatchObject({
    wrong: false,
    phase: "finished",
    players: [{ timeMs: 90_000 }],
  });
  expect((await again.api("me/games")).body).toMatchObject({
    unfinished: [],
    finished: [{ room: ann.room, timeMs: 90_000 }],
    bests: [{ difficulty: "easy", timeMs: 90_000 }],
  });
});

test("two who write one cell at once end up seeing the same", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(COOP), await site.join(COOP)];
  await Promise.all(
    emptyCells(ann.givens).flatMap((cell) => [
      ann.send({ type: "set", cell, digit: 1 }),
      bob.send({ type: "set", cell, digit: 2 }),
    ]),
  );
  expect((await ann.view()).grid).toBe((await bob.view()).grid);
  expect(ann.events.filter(({ type }) => type === "move")).toEqual(bob.events);
  expect(bob.events.map(({ seq }) => seq - bob.events[0].seq)).toEqual(
    bob.events.map((_, index) => index),
  );
});

test("a number seen before is answered as before and changes nothing, also after a restart", async () => {
  const site = await startSite();
  const ann = await site.joinBare(COOP);
  const commands = [
    { n: 1, type: "set", cell: 0, digit: 7 },
    { n: 2, type: "rematch" },
    { n: 5, type: "set", cell: 0, digit: 0 },
  ];
  const [first, twin] = await Promise.all([ann.send(commands[0]), ann.send(commands[0])]);
  const answers = [first, await ann.send(commands[1]), await ann.send(commands[2])];
  expect([twin, answers[1]]).toMatchObject([first, { error: { code: "not-finished" } }]);

  await site.restart();
  await ann.view();
  const { snapshot } = await site.joinBare(COOP, ann.session);
  for (const [index, command] of commands.entries())
    expect(await ann.send({ ...command, type: "set", cell: 0, digit: 5 })).toEqual(answers[index]);
  expect(await ann.outcome({ n: 3, type: "undo" })).toBe("stale-number");
  expect([(await ann.view()).grid, ann.snapshot.seq]).toEqual([ann.givens, snapshot.seq]);
});

test("an undo takes back the gesture that it names, whatever another tab has done since", async () => {
  const site = await startSite();
  const phone = await site.join(COOP);
  const laptop = await site.join(COOP, phone.session);
  await phone.send({ type: "set", cell: 0, digit: 7 });
  await laptop.send({ type: "set", cell: 1, digit: 5 });
  for (let times = 0; times < 2; times++)
    await phone.send({ type: "undo", gesture: `${phone.client}/1` });
  expect((await phone.view()).grid).toMatch(/^\.5/);
  await phone.send({ type: "redo", gesture: `${phone.client}/2` });
  expect((await phone.view()).grid).toMatch(/^75/);
});

test("a client id counts only under its own player", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.joinBare(COOP), await site.joinBare(COOP)];
  await ann.send({ client: "__proto__", type: "set", cell: 0, digit: 7 });
  await bob.send({ client: "__proto__", type: "set", cell: 1, digit: 5 });
  expect((await ann.view()).grid).toMatch(/^75/);
});

test("a move for an earlier round never lands on the next puzzle", async () => {
  const site = await startSite();
  const ann = await site.join(COOP);
  await ann.fill();
  await ann.send({ type: "rematch", round: 1, difficulty: "easy" });
  expect(ann.snapshot.view).toMatchObject({ round: 2, phase: "playing", difficulty: "easy" });
  expect(ann.givens).toBe(
    (await site.request(`/api/puzzles/easy/${ann.snapshot.view.seed}`)).body.givens,
  );
  expect(
    await ann.outcome({ type: "set", cell: emptyCells(ann.givens)[0], digit: 1, round: 1 }),
  ).toBe("wrong-round");
});

test("an idle room leaves memory and comes back whole, from its snapshot or without it", async () => {
  const site = await startSite();
  const ann = await site.join(COOP);
  const cells = emptyCells(ann.givens);
  await Promise.all(
    Array.from({ length: 900 }, (_, n) =>
      ann.send({ type: "set", cell: cells[n % 40], digit: n % 10 }),
    ),
  );
  await ann.send({ type: "mark", cells, layer: "corner", digit: 3, on: true });
  await ann.view();
  const { boards, histories } = ann.replica;
  ann.socket.close();

  expect((await site.prisma.room.findFirstOrThrow()).snapshot).toContain("boards");
  for (const data of [{}, { snapshot: null }]) {
    await until(() => (site.skip(60_000), site.parts.rooms.all.length === 0));
    await site.prisma.room.updateMany({ data });
    const again = await site.join(COOP, ann.session);
    expect(again.snapshot.replica).toMatchObject({
      visible: { room: { boards, histories } },
      numbers: [[ann.client, 901]],
    });
    again.socket.close();
  }
});

test("solo time stops while paused, co-op time while nobody is there, and a race never pauses", async () => {
  const site = await startSite();
  const solo = await site.join("solo/easy/clock");
  const coop = await site.join("coop/easy/clock");
  site.skip(20_000);
  await solo.send({ type: "pause" });
  coop.socket.close();
  await until(() => site.parts.rooms.all.flatMap(({ connections }) => connections).length === 1);
  site.skip(45_000);
  await solo.send({ type: "resume" });
  const back = await site.join(coop.room, coop.session);
  site.skip(5000);
  for (const bot of [solo, back]) {
    await bot.fill();
    expect((await bot.view()).players[0].timeMs).toBe(25_000);
  }
  const [racer] = await site.race("race/easy/clock", "Ann");
  expect(await racer.outcome({ type: "pause" })).toBe("wrong-mode");
});

test("help starts from the player's own grid, mistakes first, on a brought puzzle too", async () => {
  const site = await startSite();
  const { givens } = (await site.request("/api/puzzles/expert/brought")).body;
  const ann = await site.join(`coop/custom/${givens}`);
  expect(ann.snapshot.view).toMatchObject({ difficulty: "expert", seed: null, givens });
  await ann.fill(30);
  const [cell] = emptyCells((await ann.view()).grid ?? "");
  await ann.send({ type: "set", cell, digit: (solutionOf(givens)[cell] % 9) + 1 });
  expect(await ann.send({ type: "hint" })).toMatchObject({ hint: { mistakes: [cell], steps: [] } });
  expect(await ann.send({ type: "check" })).toMatchObject({ mistakes: [cell] });
  await ann.send({ type: "rewind" });
  const ack = await ann.send({ type: "hint" });
  const place = (ack.ok && ack.hint?.steps.at(-1)?.place) || expect.unreachable();
  expect([place.digit, (await ann.view()).grid?.[place.cell]]).toEqual([
    solutionOf(givens)[place.cell],
    ".",
  ]);
  await ann.fill();
  expect((await ann.api(`review?room=${ann.room}`)).body).toMatchObject({
    givens,
    boards: [{ owner: "shared" }],
  });
});

test.each([
  ["race/hard/???", "invalid", "seed"],
  ["duel/hard/x", "invalid", "begins with"],
  ["daily/hard/2026-12-26", "future-date", "not begun"],
  [`solo/custom/${"0".repeat(81)}`, "many-solutions", "more than one"],
  [`solo/custom/11${"0".repeat(79)}`, "no-solution", "no solution"],
  ["ghost/hard/abcdefgh", "not-found", "challenge"],
])("the room %s is refused, and nothing is stored", async (room, code, cause) => {
  const site = await startSite();
  await expect(site.join(room)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
  expect(await site.prisma.room.count()).toBe(0);
});
