import assert from "node:assert/strict";
import type { Command } from "@/lib/room/commands";
import { seededRandom } from "@/lib/solver/random";
import { Browser, Device } from "./browser";
import { Scoresheet } from "./scoresheet";
import { OPEN_CELLS, World } from "./world";

/** Plays a seeded competition, perhaps in teams, through drops and restarts, and holds it to a scoresheet kept by hand. */
export async function competition(seed: number) {
  const random = seededRandom(`competition-${seed}`);
  const world = new World(random, "race", seed);
  world.isHealed = true;
  const [rounds, finalists, teams] = [
    1 + random(4),
    [null, 2, 3][random(3)],
    [null, null, 3][random(3)],
  ];
  const [host, ...players] = Array.from(
    { length: 5 + random(4) },
    (_, n) => new Browser(world, new Device(`player-${n}`)),
  );
  const absent = new Set<Browser>();

  async function settle() {
    await world.step();
    for (const tab of [host, ...players].filter((each) => !each.isConnected && !absent.has(each))) {
      tab.connect(world.nodes[random(world.nodes.length)]);
      await world.step();
    }
  }
  async function wait(seconds: number) {
    for (let left = seconds; left > 0; left -= 5) {
      world.now += 1000 * Math.min(5, left);
      for (const tab of [host, ...players]) tab.tick();
      for (const node of world.nodes) await node.doChores();
      await settle();
    }
  }
  async function send(tab: Browser, command: Command) {
    const answer = tab.client.submit(command);
    await world.step();
    assert.equal((await answer).ok, true, `${command.type} was refused`);
  }
  async function restart() {
    for (const node of world.nodes) await node.doChores();
    for (const node of world.nodes) node.kill();
    for (const tab of [host, ...players]) tab.disconnect();
    for (const node of world.nodes) await node.start();
    await settle();
  }
  async function view() {
    host.sync();
    await world.step();
    return host.view ?? assert.fail("the host has no view");
  }
  const sideOf = (tab: Browser) =>
    teams === null ? tab.device.player : String(1 + (players.indexOf(tab) % teams));
  const present = () => players.filter((tab) => !absent.has(tab));

  /** Gives how long the round took, and what each side did in it. */
  async function play(field: Browser[]) {
    await send(host, { type: "start" });
    await wait(3);
    for (const tab of field) tab.sync();
    await world.step();
    const began = world.now;
    const done = new Map(
      field.map((tab) => [sideOf(tab), { digits: 0, ms: null as number | null }]),
    );
    for (
      let turns = 4 + random(40);
      turns > 0 && [...done.values()].some(({ ms }) => ms === null);
      turns--
    ) {
      const tab = field[random(field.length)];
      const side = done.get(sideOf(tab)) ?? assert.fail();
      if (side.ms !== null) continue;
      await wait(1 + random(3));
      if (random(25) === 0) await restart();
      // A move that is made with no network counts from when it arrives.
      const isCutOff = random(10) === 0;
      if (isCutOff) tab.disconnect();
      const cell = OPEN_CELLS[side.digits++];
      void tab.client.submit({ type: "set", cell, digit: world.puzzle.solution[cell] });
      await (isCutOff ? wait(2) : settle());
      if (side.digits === OPEN_CELLS.length) side.ms = world.now - began;
    }
    if ([...done.values()].some(({ ms }) => ms === null)) {
      await wait(1);
      await send(host, { type: "end" });
    }
    return { lengthMs: world.now - began, done };
  }

  for (const node of world.nodes) await node.start();
  await settle();
  await send(host, { type: "watch", on: true });
  await send(host, { type: "options", rounds, finalists, teams });
  for (const tab of teams === null ? [] : players)
    await send(host, { type: "team", member: tab.device.player, team: Number(sideOf(tab)) });

  const sheet = new Scoresheet();
  for (let round = 1; round <= rounds; round++) {
    if (round > 1) await send(host, { type: "rematch" });
    assert.equal((await view()).champion, null, "there is a champion too soon");
    const { lengthMs, done } = await play(players);
    sheet.addRound(lengthMs, done);
  }
  let leaders = sheet.best([...new Set(players.map(sideOf))]);
  if (finalists !== null) {
    assert.equal((await view()).champion, null, "there is a champion before the final");
    await send(host, { type: "rematch" });
    const leaver = players[random(players.length)];
    absent.add(leaver);
    leaver.disconnect();
    await wait(80);
    const seated = (await view()).players.map(({ id }) => id);
    const field = present().filter(({ device }) => seated.includes(device.player));
    const [inside, all] = [field, present()].map((tabs) => [...new Set(tabs.map(sideOf))]);
    assert.equal(field.length, seated.length, "somebody who has left is in the final");
    assert.equal(inside.length, Math.min(finalists, all.length), "the final has the wrong size");
    assert.ok(sheet.areTheBest(inside, all), "the wrong people are in the final");
    leaders = sheet.winnersOf((await play(field)).done);
  }
  const { champion } = await view();
  const crowned = players.find(({ device }) => device.player === champion);
  assert.ok(crowned && leaders.includes(sideOf(crowned)), "the champion is wrong");
  for (const tab of [host, ...players]) tab.disconnect();
  return {
    events: world.log.events.length,
    isTiedOnPoints: sheet.isTiedOnPoints,
    hasFinal: finalists !== null,
    hasTeams: teams !== null,
  };
}
