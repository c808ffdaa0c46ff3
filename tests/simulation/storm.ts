import assert from "node:assert/strict";
import type { Ack } from "@/lib/protocol/socket";
import { apply } from "@/lib/room/apply";
import { type Command, isMove } from "@/lib/room/commands";
import { modeOf, MODES } from "@/lib/room/modes";
import { computerName, isComputer } from "@/lib/room/race/computers";
import { emptyRoom, type Room } from "@/lib/room/room";
import type { Puzzle } from "@/lib/solver/puzzle";
import { type Random, seededRandom } from "@/lib/solver/random";
import type { UsedNumber } from "@/server/log/room-log";
import { visibleRoomOf } from "@/server/rooms/connections/visibility";
import { Browser, Device } from "./browser";
import { isSame } from "./memory-log";
import { type Sabotage, World } from "./world";

const TURNS = 120;
/** A command causes at most one of these. */
const EFFECTS = ["move", "chat", "round", "late"];
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function anyCommand(random: Random, { solution }: Puzzle): Command {
  const cell = random(6);
  const commands: Command[] = [
    ...Array<Command>(8).fill({ type: "set", cell, digit: solution[cell], tidy: true }),
    { type: "set", cell, digit: random(10), over: 0 },
    { type: "mark", cells: [cell, random(9)], layer: "corner", digit: 1 + random(9), on: true },
    { type: "erase", cells: [cell] },
    { type: "undo" },
    { type: "redo" },
    { type: "chat", text: "hello" },
    { type: "start" },
    { type: "start" },
    { type: "rematch" },
    random(3) === 0
      ? { type: "end" }
      : { type: "handicap", member: `player-${random(3)}`, share: 1 / (1 + random(2)) },
  ];
  return commands[random(commands.length)];
}

/** Whenever a replica is at some seq, it is what its player may see of the log up to there. */
function checkReplica({ client, device }: Browser, states: Room[]) {
  const visible = client.confirmed;
  if (!visible) return;
  const state = states[visible.room.seq];
  assert.ok(state, "a replica is ahead of the log");
  const hidden = visible.room.givens === null ? { seed: null, givens: null } : {};
  // The room's key can be guessed, so a member has only the chat since they first came.
  const came = states.findIndex(({ members }) => members.some(({ id }) => id === device.player));
  const chat = state.chat.filter(({ seq }) => seq > came);
  const truth = visibleRoomOf({ ...state, chat }, visible, device.player, Infinity);
  assert.deepEqual(
    plain(visible),
    plain({ ...truth, room: { ...truth.room, ...hidden } }),
    "a replica differs from the log",
  );
  for (const { id } of state.members)
    assert.equal(visible.names[id], isComputer(id) ? computerName(id) : id, "a name is missing");
}

/** Tabs send anything, through a network and a disk that fail all the time. Nothing may be lost or doubled. */
export async function storm(seed: number, sabotage?: Sabotage) {
  const random = seededRandom(`storm-${seed}`);
  const world = new World(random, MODES[seed % MODES.length], seed, sabotage);
  for (const node of world.nodes) await node.start();
  const answers: { used: UsedNumber; command: Command; ack: Ack }[] = [];
  const open = (device: Device) =>
    new Browser(world, device, ({ client, n, ...command }, ack) =>
      answers.push({ used: { player: device.player, client, n }, command, ack }),
    );
  const players = modeOf(world.key).isShared ? 2 + random(4) : 1;
  const devices = Array.from({ length: players }, (_, n) => new Device(`player-${n}`));
  // Two of the tabs are one player's.
  const browsers = [devices[0], ...devices].map(open);
  const anyNode = () => world.nodes[random(world.nodes.length)];

  const states = [emptyRoom(world.key.mode)];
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
    const index = random(browsers.length);
    world.now += random(400);
    if (world.fails(2)) await anyNode().start();
    if (world.fails(2)) {
      browsers[index].disconnect();
      browsers[index] = open(browsers[index].device);
    }
    const browser = browsers[index];
    if (world.fails(3)) browser.disconnect();
    else if (!browser.isConnected && random(2) === 0) browser.connect(anyNode());
    for (let n = random(3); n > 0; n--) submit(browser, anyCommand(random, world.puzzle));
    browser.tick();
    if (turn % 5 === 0) await anyNode().doChores();
    await world.step(random(30));
    checkAll([browser]);
  }

  world.isHealed = true;
  world.now += 60_000;
  async function settle() {
    for (let second = 0; second < 60; second++) {
      for (const browser of browsers) {
        if (!browser.isConnected) browser.connect(anyNode());
        browser.tick();
      }
      await world.step();
      if (
        browsers.every(({ client, isConnected }) => isConnected && client.unanswered.length === 0)
      )
        return;
    }
    assert.fail("some commands were never answered");
  }
  await settle();
  // One more event shows any replica that missed the last ones its gap.
  browsers[0].hide(true);
  await settle();

  checkAll(browsers);
  const { events, receipts } = world.log;
  for (const { client } of browsers) {
    assert.equal(client.confirmed?.room.seq, events.length, "a replica is behind");
    assert.deepEqual(
      client.predicted?.room.boards,
      client.confirmed?.room.boards,
      "a replica still shows a prediction",
    );
  }
  const answered = new Set<string>();
  for (const { used, command, ack } of answers.filter(({ ack }) => ack.ok || !ack.error.retry)) {
    const caused = events.filter(
      (event) => isSame(event, used) && EFFECTS.includes(event.type),
    ).length;
    const isStored = [...events, ...receipts].some((each) => isSame(each, used));
    answered.add(JSON.stringify(used));

    assert.ok(isStored, `an answered command is not in the log\n${JSON.stringify({ used, ack })}`);
    if (!ack.ok)
      assert.equal(caused, 0, `a refused command was applied\n${JSON.stringify({ used, ack })}`);
    else if (isMove(command) || command.type === "chat")
      assert.equal(caused, 1, "an acknowledged command is not in the log");
  }
  assert.equal(answered.size, submitted, "a command vanished");
  for (const browser of browsers) browser.disconnect();
  return { events: events.length, rounds: states[events.length].round };
}
