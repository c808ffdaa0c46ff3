import assert from "node:assert/strict";
import { apply } from "../../lib/room/apply";
import type { Command } from "../../lib/room/commands";
import { emptyRoom, type Room } from "../../lib/room/room";
import { type Random, seededRandom } from "../../lib/solver/random";
import { visibleRoomOf } from "../../server/rooms/views";
import { HARD } from "../support/puzzles";
import { isSame } from "./memory-log";
import { Browser, type Sabotage, World } from "./world";

const TURNS = 120;
/** A command causes at most one of these. */
const EFFECTS = ["move", "chat", "round"];
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function anyCommand(random: Random): Command {
  const cell = random(9);
  const commands: Command[] = [
    ...Array<Command>(8).fill({ type: "set", cell, digit: HARD.solution[cell], tidy: true }),
    { type: "set", cell, digit: random(10), over: 0 },
    { type: "mark", cells: [cell, random(9)], layer: "corner", digit: 1 + random(9), on: true },
    { type: "erase", cells: [cell] },
    { type: "undo" },
    { type: "redo" },
    { type: "chat", text: "hello" },
    { type: "start" },
    { type: "start" },
    { type: "rematch" },
  ];
  return commands[random(commands.length)];
}

/** Whenever a replica is at some seq, it is what its player may see of the log up to there. */
function checkReplica({ client, player }: Browser, states: Room[]) {
  const visible = client.confirmed;
  if (!visible) return;
  const state = states[visible.room.seq];
  assert.ok(state, "a replica is ahead of the log");
  const hidden = visible.room.givens === null ? { seed: null, givens: null } : {};
  const truth = visibleRoomOf(state, player, Infinity);
  assert.deepEqual(
    plain(visible),
    plain({ ...truth, room: { ...truth.room, ...hidden } }),
    "a replica differs from the log",
  );
}

async function run(seed: number, sabotage?: Sabotage) {
  const random = seededRandom(`simulation-${seed}`);
  const world = new World(random, random(2) === 0 ? "coop" : "race", sabotage);
  // Two of the tabs are one player's.
  const browsers = Array.from(
    { length: 3 + random(4) },
    (_, n) => new Browser(world, `player-${Math.max(1, n)}`, `tab-${n}`),
  );
  const states = [emptyRoom(world.mode)];
  const applied = new Set<string>();
  const checkAll = (some: Browser[]) => {
    for (const event of world.log.events.slice(states.length - 1)) {
      states.push(apply(states[states.length - 1], event));
      if (!EFFECTS.includes(event.type) || event.n === undefined) continue;
      const command = `${event.player}/${event.client}/${event.n}`;
      assert.ok(!applied.has(command), "a command was applied twice");
      applied.add(command);
    }
    for (const browser of some) checkReplica(browser, states);
  };
  let submitted = 0;
  const submit = ({ client }: Browser, command: Command) =>
    client.confirmed && (submitted++, void client.submit(command));

  for (let turn = 0; turn < TURNS; turn++) {
    const browser = browsers[random(browsers.length)];
    world.now += random(400);
    if (world.fails(2)) world.nodes[random(world.nodes.length)].restart();
    if (world.fails(2)) browser.reload();
    if (world.fails(3)) browser.disconnect();
    else if (!browser.isConnected && random(2) === 0) browser.connect();
    for (let n = random(3); n > 0; n--) submit(browser, anyCommand(random));
    browser.client.tick();
    await world.step(random(30));
    checkAll([browser]);
  }

  world.isHealed = true;
  world.now += 60_000;
  async function settle() {
    for (let second = 0; second < 60; second++) {
      for (const browser of browsers) {
        if (!browser.isConnected) browser.connect();
        browser.client.tick();
      }
      await world.step(Infinity);
      if (
        browsers.every(({ client, isConnected }) => isConnected && client.unanswered.length === 0)
      )
        return;
    }
    assert.fail("some commands were never answered");
  }
  await settle();
  // One more event shows any replica that missed the last ones its gap.
  submit(browsers[0], { type: "chat", text: "goodbye", round: undefined });
  await settle();

  checkAll(browsers);
  const { events, receipts } = world.log;
  for (const { client } of browsers) {
    assert.equal(client.confirmed?.room.seq, events.length, "a replica is behind");
    assert.deepEqual(client.shown, client.confirmed, "a replica still shows a prediction");
  }
  const answered = new Set<string>();
  for (const { player, answers } of browsers) {
    for (const { command, ack } of answers.filter(({ ack }) => ack.ok || !ack.error.retry)) {
      const used = { player, client: command.client, n: command.n };
      const caused = events.filter(
        (event) => isSame(event, used) && EFFECTS.includes(event.type),
      ).length;
      const isStored =
        events.some((event) => isSame(event, used)) ||
        receipts.some((receipt) => isSame(receipt, used));
      answered.add(JSON.stringify(used));

      assert.ok(isStored, "an answered command is not in the log");
      if (!ack.ok) assert.equal(caused, 0, "a refused command was applied");
      else if (command.type !== "rematch" && command.type !== "start")
        assert.equal(caused, 1, "an acknowledged command is not in the log");
    }
  }
  assert.equal(answered.size, submitted, "a command vanished");
  for (const browser of browsers) browser.disconnect();
  return { events: events.length, rounds: states[events.length].round };
}

/** Plays one seeded evening of faults. Throws, naming the seed, if a promise is broken. */
export const simulate = (seed: number, sabotage?: Sabotage) =>
  run(seed, sabotage).catch((error: Error) => {
    throw new Error(`Seed ${seed}: ${error.message.split("\n")[0]}`, { cause: error });
  });
