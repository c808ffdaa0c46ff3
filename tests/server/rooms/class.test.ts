import { expect, test } from "vitest";
import { type Bot, emptyCells, solutionOf } from "../../support/bot";
import { startSite } from "../../support/site";

const ROOM = "race/6x6-easy/year-four";

async function lesson(size: number) {
  const site = await startSite();
  const teacher = await site.join(ROOM, "Teacher");
  await teacher.send({
    type: "options",
    gentle: true,
    autoLevel: true,
    supervised: true,
    hostDecides: true,
  });
  await teacher.send({ type: "watch", on: true });
  const pupils: Bot[] = [];
  while (pupils.length < size) pupils.push(await site.join(ROOM, `Pupil ${pupils.length + 1}`));
  await teacher.send({ type: "start" });
  site.skip(3000);
  for (const pupil of pupils) await pupil.started();
  return { site, teacher, pupils };
}

test("the teacher alone sees who is stuck and on what, and a hint that is sent lasts for one move", async () => {
  const {
    site,
    teacher,
    pupils: [stuck, wrong, busy],
  } = await lesson(3);
  const [cell] = emptyCells(wrong.givens);
  await wrong.send({ type: "set", cell, digit: (solutionOf(wrong.givens)[cell] % 6) + 1 });
  site.skip(50_000);
  await busy.fill(2);
  expect((await teacher.api(`pupils?room=${ROOM}`)).body.pupils).toMatchObject([
    { id: stuck.id, isStuck: true, idleMs: 50_000, step: { place: expect.anything() } },
    { id: wrong.id, isStuck: true, mistakes: [cell], step: null },
    { id: busy.id, isStuck: false, grid: (await busy.view()).grid },
  ]);
  expect((await busy.api(`pupils?room=${ROOM}`)).status).toBe(403);
  expect(await busy.outcome({ type: "send-hint", member: busy.id })).toBe("not-host");

  expect(await stuck.outcome({ type: "hint" })).toBe("no-help");
  await teacher.send({ type: "send-hint", member: stuck.id });
  await stuck.fill(1);
  const { place } = (await stuck.send({ type: "hint" })).hint.steps.at(-1);
  await stuck.send({ type: "set", ...place });
  expect(await stuck.outcome({ type: "hint" })).toBe("no-help");
});

test("a pupil can look up only the leaders and themselves, and the next round is levelled by itself", async () => {
  const { site, teacher, pupils } = await lesson(12);
  for (const pupil of pupils) {
    site.skip(20_000);
    await pupil.fill();
  }
  const places = async (bot: Bot) => [
    (await bot.api(`results?room=${ROOM}`)).body.rows.map(({ place }) => place),
    (await bot.api(`review?room=${ROOM}`)).body.players.map(({ place }) => place),
  ];
  expect(await places(pupils[11])).toEqual(Array(2).fill([1, 2, 3, 4, 5, null]));
  expect((await places(teacher)).map(({ length }) => length)).toEqual([12, 12]);

  await teacher.send({ type: "rematch" });
  const shares = (await teacher.view()).players.map(({ share }) => share);
  expect(shares.slice(0, 4)).toEqual([1, 1, 1, 1]);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(shares[11]).toBeCloseTo(1 / 3, 1);
});

test("a class's low places stay hidden once the room is no longer a class", async () => {
  const { site, teacher, pupils } = await lesson(4);
  for (const pupil of pupils) {
    site.skip(30_000);
    await pupil.fill();
  }
  await teacher.send({ type: "rematch" });
  await teacher.send({ type: "options", gentle: false });
  for (const path of [`results?room=${ROOM}`, `review?room=${ROOM}&round=1`]) {
    expect((await teacher.api(path)).text).toContain("Pupil 4");
    expect((await pupils[0].api(path)).text).not.toContain("Pupil 4");
  }
});
