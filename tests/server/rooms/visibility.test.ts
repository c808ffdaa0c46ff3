import { expect, test } from "vitest";
import { CLASSIC } from "@/lib/sudoku/rules";
import { type Bot, emptyCells, solutionOf } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

/*
 * The strongest form of the promise: the same race is played twice, with the rival writing other
 * digits and marks the second time. If the others receive just the same, they learn nothing of them.
 */
async function whatOthersReceive(isRight: boolean) {
  const site = await startSite();
  const room = "race/easy/secret";
  // Named for animals, so that their avatars are the same both times.
  const [rival, other] = await site.race(room, "Rival Fox", "Other Owl");
  const spectator = await site.join(room, "Watching Frog");
  const solution = solutionOf(rival.givens);
  for (const cell of emptyCells(rival.givens).slice(0, 20)) {
    const digit = isRight ? solution[cell] : (solution[cell] % 9) + 1;
    await rival.send({
      type: "mark",
      cells: [isRight ? cell : emptyCells(rival.givens)[30]],
      layer: "corner",
      digit,
      on: true,
    });
    await rival.send({ type: "set", cell, digit, tidy: true });
  }
  await rival.send({ type: "undo" });

  const received = async (bot: Bot) => {
    await bot.view();
    const answers = [
      await bot.api(`review?room=${room}`),
      await bot.api("challenges", { body: { room } }),
      await bot.api("me/export"),
      await bot.api("me/games"),
    ];
    return [bot.events, bot.snapshot, answers.map(({ text }) => text)];
  };
  const text = JSON.stringify([await received(other), await received(spectator)]);
  return [rival, other, spectator].reduce(
    (before, { id, client }, index) =>
      before.replaceAll(id, `player-${index}`).replaceAll(`${client}"`, '"'),
    text.replaceAll(site.parts.nodes.id, "node"),
  );
}

test("rivals and spectators learn nothing of a player's digits, by socket, review or export", async () => {
  const received = await whatOthersReceive(true);
  expect(received).toContain("progress");
  expect(received).toBe(await whatOthersReceive(false));
});

const digitsIn = (value: unknown) => JSON.stringify(value).replaceAll(".", "0").replace(/\D/g, "");

test("a ghost carries neither digits nor, before its start, the puzzle", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/haunted");
  await ann.fill();
  const challenge = (await ann.api("challenges", { body: { room: ann.room } })).body;
  const bob = await site.join(challenge.room);
  await bob.send({ type: "start" });

  const before = [
    challenge,
    bob.heard,
    (await bob.api("me/export")).body,
    (await bob.api(`review?room=${bob.room}`)).body,
  ];
  expect(JSON.stringify(before)).not.toContain("haunted");
  expect(digitsIn(before)).not.toContain(digitsIn(ann.givens));
  expect(bob.replica.ghost?.marks).toEqual(emptyCells(ann.givens).map((cell) => [0, cell, true]));
  site.skip(3000);
  await bob.started();
  expect(digitsIn(bob.heard)).toContain(digitsIn(ann.givens));
  expect(digitsIn(bob.heard)).not.toContain(solutionOf(ann.givens).join(""));
});

test("a daily's and a rematch's puzzle can't be had before the start", async () => {
  const site = await startSite();
  const [ann] = await site.race("race/easy/again", "Ann");
  await ann.fill();
  await ann.send({ type: "rematch", round: 1 });
  const daily = await site.join("daily/easy/today", ann.session);
  const answers = await Promise.all(
    ["me/export", "me/games", `review?room=${ann.room}&round=2`, `review?room=${daily.room}`].map(
      (path) => ann.api(path),
    ),
  );
  for (const bot of [ann, daily]) {
    const before = JSON.stringify([bot.heard, answers.map(({ body }) => body)]);
    await bot.send({ type: "start" });
    site.skip(3000);
    await bot.started();
    expect(digitsIn(before)).not.toContain(digitsIn(bot.givens));
    if (bot === ann) expect(before).not.toContain(ann.snapshot.view.seed);
  }
});

test("in a race, nobody sees where a rival is looking", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race("race/easy/cursor", "Ann", "Bob");
  await ann.socket.emitWithAck("whereabouts", { away: true, cell: 40 });
  await ann.socket.emitWithAck("point", { cell: 40 });
  await until(() => bob.heard.some(([name]) => name === "whereabouts"));
  await bob.view();
  expect(bob.heard.filter(([name]) => ["whereabouts", "point"].includes(name))).toEqual([
    ["whereabouts", [{ player: ann.id, away: true, cell: null }]],
  ]);
});

test("a handicap's extra givens reach that player alone, and only at the start", async () => {
  const site = await startSite();
  const room = "race/hard/eased";
  const [host, child] = [await site.join(room), await site.join(room)];
  const spectator = await site.join(room, "Spectator", { watch: true });
  await host.send({ type: "handicap", member: child.id, share: 0.1 });
  const received = async (bot: Bot) => {
    await bot.view();
    const answers = await Promise.all(
      [`review?room=${room}`, "me/export"].map((path) => bot.api(path)),
    );
    return JSON.stringify([bot.heard, answers.map(({ text }) => text)]);
  };
  const early = await received(child);
  await host.send({ type: "start" });
  site.skip(3000);
  await Promise.all([host.started(), child.started()]);
  await child.fill(3);
  await host.send({ type: "give-up" });

  const gridsIn = (text: string) =>
    new Set(
      text
        .replaceAll(JSON.stringify(CLASSIC.regions), "")
        .replaceAll(/(?<=\d),(?=\d\b)/g, "")
        .replaceAll(".", "0")
        .match(/\d{81}/g),
    );
  const [whole, eased] = [digitsIn(host.givens), digitsIn(child.givens)];
  expect(gridsIn(await received(child))).toContain(eased);
  expect(gridsIn(early)).toEqual(new Set());
  for (const other of [host, spectator])
    expect([...gridsIn(await received(other))].filter((grid) => /[1-9]/.test(grid))).toEqual([
      whole,
    ]);
});
