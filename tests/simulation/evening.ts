import assert from "node:assert/strict";
import type { Command } from "@/lib/room/commands";
import { type Mode, MODES } from "@/lib/room/modes";
import { awaitedPlayers } from "@/lib/room/race/places";
import { boardOf, memberOf } from "@/lib/room/room";
import { elapsedOf } from "@/lib/room/time/clock";
import { type Random, seededRandom } from "@/lib/solver/random";
import { Account, Person } from "./account";
import { Browser, Device } from "./browser";
import { type Node, OPEN_CELLS, type Sabotage, World } from "./world";

/** Most often the modes with the most rules. An onlooker can't tell what a computer will do, so quick races are the storm's. */
export const EVENINGS = [
  ...MODES.filter((mode) => mode !== "quick"),
  "race",
  "race",
  "coop",
  "solo",
] as const;
const ACTS = 160;
/** Time passes in steps of this length. */
const TICK_MS = 5000;
const HOUR_MS = 3_600_000;
/** How long the server takes to notice a connection that has fallen silent. */
const TIMEOUT_MS = 30_000;

/** A person with their device. */
class Guest {
  readonly device: Device;
  tabs: Browser[] = [];
  hasNetwork = true;
  hadTwoTabs = false;
  /** Makes the server notice a connection that dropped silently. */
  timeOut: (() => void) | null = null;

  constructor(
    readonly person: Person,
    readonly node: Node,
  ) {
    this.device = new Device(person.id);
  }
}

/** People play as they really do: they think, look away, leave, lose the network, and come back. */
class Evening {
  readonly world: World;
  readonly account: Account;
  readonly guests: Guest[];
  /** No two things happen at one instant in life, so no round ends at that of a move. */
  #movedAt = 0;
  readonly #headStarts = new Map<string, number>();

  constructor(
    private readonly random: Random,
    private readonly mode: Mode,
    seed: number,
    sabotage?: Sabotage,
  ) {
    const world = (this.world = new World(random, mode, seed, sabotage));
    world.isHealed = true;
    const count = mode === "race" || mode === "coop" ? 2 + random(3) : 1;
    const people = Array.from({ length: count }, (_, n) => new Person(`player-${n}`));
    this.account = new Account(mode, OPEN_CELLS.length, people);
    this.guests = people.map(
      (person) => new Guest(person, world.nodes[random(world.nodes.length)]),
    );
  }

  async run() {
    for (const node of this.world.nodes) await node.start();
    this.account.owner = this.guests[0].person.id;
    for (const guest of this.guests) await this.#do(() => this.#openTab(guest));
    for (let n = 0; n < ACTS; n++) await this.#do(() => this.#anyAct());
    await this.#do(() => this.#bringServerUp());
    for (const guest of this.guests) {
      guest.hasNetwork = true;
      await this.#do(() => guest.tabs.length === 0 && this.#openTab(guest));
    }
    await this.#do(() => this.#wait(13));
    this.#checkDailyResult();
    for (const tab of this.guests.flatMap(({ tabs }) => tabs)) tab.disconnect();
  }

  #anyAct() {
    const { random } = this;
    const guest = this.guests[random(this.guests.length)];
    const tab = guest.tabs.at(random(2) - 1);
    const acts: [weight: number, act: () => unknown][] = [
      [26, () => tab && this.#move(guest, tab)],
      [8, () => tab && this.#moveAll(guest, tab)],
      [20, () => this.#wait(1 + random(2))],
      [3, () => this.#wait(10 + random(8))],
      [12, () => tab && this.#lead(guest, tab)],
      [5, () => tab && !guest.timeOut && tab.hide(!tab.isHidden)],
      [4, () => tab?.isHidden && !guest.timeOut && tab.hide(false)],
      [3, () => tab && this.#closeTab(guest, tab)],
      [7, () => this.#openTab(guest)],
      [3, () => tab && this.#reload(guest, tab)],
      [6, () => this.#loseNetwork(guest)],
      [6, () => (guest.hasNetwork = true)],
      [3, () => tab && this.#pause(guest, tab)],
      [3, () => this.#outage()],
      [1, () => this.#takeServerDown()],
      [5, () => this.#bringServerUp()],
      [1, () => this.#stepClock()],
      [1, () => this.#sleep()],
    ];
    let pick = random(acts.reduce((sum, [weight]) => sum + weight, 0));
    return acts.find(([weight]) => (pick -= weight) < 0)?.[1]();
  }

  /** Does something, lets every message arrive, and holds the game to the account. */
  async #do(act: () => unknown) {
    await act();
    await this.#settle();
    await this.#check();
    this.#checkScreens();
  }

  async #settle() {
    const { world } = this;
    await world.step();
    for (const guest of this.guests) this.#observe(guest);
    // One by one, so that the account knows who reached the server first.
    for (const guest of this.guests) {
      for (const tab of guest.tabs.filter(({ isConnected }) => !isConnected)) {
        if (!guest.hasNetwork || !guest.node.running) {
          tab.playFromDevice();
          continue;
        }
        tab.connect(guest.node);
        await world.step();
        guest.timeOut = guest.person.silentSince = null;
        this.#observe(guest);
        await this.#check();
      }
    }
  }

  /** Tells the account how a guest stands with the server. */
  #observe({ person, tabs, timeOut }: Guest) {
    const { world, account, mode } = this;
    const linked = tabs.filter(({ isConnected }) => isConnected);
    person.isConnected = linked.length > 0 || timeOut !== null;
    person.isHere = timeOut !== null || linked.some(({ isHidden }) => !isHidden);
    if (person.isHere) person.hereAt = world.now;
    if (linked.length === 0) return;
    if (!account.starts && (mode === "solo" || mode === "coop"))
      account.start(world.now, new Map());
    account.deliver(person, world.now);
    person.seenAt = world.now;
  }

  async #wait(ticks: number) {
    const { world, account } = this;
    const wereHere = this.guests.filter(({ person }) => person.isHere);
    for (let tick = 0; tick < ticks; tick++) {
      for (const { person, tabs } of this.guests) {
        for (const { client, isHidden } of tabs) {
          const round = client.confirmed?.room.round;
          if (round && !isHidden)
            person.unsentLooks.push({ round, from: world.now, to: world.now + TICK_MS });
        }
      }
      world.now += TICK_MS;
      for (const guest of this.guests) {
        for (const tab of guest.tabs) tab.tick();
        if (world.now - (guest.person.silentSince ?? Infinity) < TIMEOUT_MS) continue;
        guest.timeOut?.();
        guest.timeOut = guest.person.silentSince = null;
      }
      await world.step();
      for (const node of world.nodes) await node.doChores();
      await this.#settle();
    }
    const stayer = wereHere
      .flatMap(({ tabs }) => tabs)
      .find((tab) => tab.isConnected && !tab.isHidden);
    if (!stayer || ticks < 2) return;
    await this.#check();
    account.checkSomebodyHosts(stayer.view?.host ?? null, world.now);
  }

  #move({ person }: Guest, { client, isHidden }: Browser) {
    const { room, me } = client.predicted ?? {};
    if (
      !room?.givens ||
      !me ||
      isHidden ||
      room.endedAt !== null ||
      room.stopwatch.pausedAt !== null
    )
      return;
    const cell = OPEN_CELLS.find((each) => boardOf(room, me).entry[each] === 0);
    if (cell === undefined || memberOf(room, me)?.role !== "player") return;
    void client.submit({ type: "set", cell, digit: this.world.puzzle.solution[cell] });
    this.#movedAt = this.world.now;
    person.unsentMoves.push({ round: room.round, cell, madeAt: this.world.now });
  }

  #moveAll(guest: Guest, tab: Browser) {
    OPEN_CELLS.forEach(() => this.#move(guest, tab));
  }

  #pause({ hadTwoTabs }: Guest, { client }: Browser) {
    const { account, world } = this;
    const room = client.predicted?.room;
    // Offline, one tab can't know of another's pause.
    if (this.mode !== "solo" || hadTwoTabs || !room || room.endedAt !== null) return;
    const isPaused = room.stopwatch.pausedAt !== null;
    void client.submit({ type: isPaused ? "resume" : "pause" });
    if (isPaused) account.pauses[account.pauses.length - 1][1] = world.now;
    else account.pauses.push([world.now, Infinity]);
  }

  /** What a host does: whatever moves the evening on. */
  async #lead({ person }: Guest, { client, view, isConnected, isHidden }: Browser, patience = 4) {
    const { account, world, random, mode } = this;
    if (!isConnected || isHidden || view?.host !== person.id) return;
    const send = async (command: Command) => {
      const answer = client.submit(command);
      await world.step();
      assert.deepEqual((await answer).ok, true, `the host's ${command.type} was refused`);
    };
    const other = this.guests[random(this.guests.length)].person;
    if (other !== person && other.isHere && random(6) === 0) {
      await send({ type: "hand-over", member: other.id });
      if (account.owner === person.id) account.owner = other.id;
    } else if (!account.starts) {
      // Somebody who has been taken off the room's list comes back without their head start.
      this.#headStarts.clear();
      for (const { id } of mode === "race" ? (client.confirmed?.room.members ?? []) : []) {
        this.#headStarts.set(id, random(4) === 0 ? TICK_MS : 0);
        await send({ type: "head-start", member: id, ms: this.#headStarts.get(id) ?? 0 });
      }
      await send({ type: "start" });
      account.start(world.now, this.#headStarts);
    } else if (account.endedAt !== null && mode !== "daily" && mode !== "ghost") {
      await send({ type: "rematch" });
      account.nextRound();
    } else if (
      account.endedAt === null &&
      this.guests.length > 1 &&
      this.#movedAt < world.now &&
      random(patience) === 0
    ) {
      await send({ type: "end" });
      account.end(world.now);
    }
  }

  #openTab(guest: Guest) {
    const { tabs } = guest;
    const mayOpenSecond =
      this.mode === "solo" &&
      tabs[0]?.isConnected &&
      this.account.pauses.length === 0 &&
      this.random(4) === 0;
    if (tabs.length > (mayOpenSecond ? 1 : 0)) return;
    guest.hadTwoTabs ||= tabs.length === 1;
    tabs.push(new Browser(this.world, guest.device));
  }

  #closeTab(guest: Guest, tab: Browser) {
    // The server can't tell a new page from a silent connection's own, and waits for that to time out.
    if (guest.timeOut) return;
    tab.disconnect();
    guest.tabs = guest.tabs.filter((each) => each !== tab);
  }

  #reload(guest: Guest, tab: Browser) {
    this.#closeTab(guest, tab);
    this.#openTab(guest);
  }

  #loseNetwork(guest: Guest) {
    const [tab, second] = guest.tabs;
    guest.hasNetwork = false;
    if (tab?.isConnected && !tab.isHidden && !second && this.random(3) === 0) {
      guest.timeOut = tab.cutOff();
      guest.person.silentSince = this.world.now;
    } else for (const each of guest.tabs) each.disconnect();
  }

  /** The router fails in mid-round. Everyone plays on to the end, and they come back in any order. */
  async #outage() {
    const { account, guests, random } = this;
    if (!account.starts || account.endedAt !== null) return;
    const shuffled = () =>
      guests.map((guest) => ({ guest, rank: random(100) })).sort((a, b) => a.rank - b.rank);
    for (const guest of guests) await this.#do(() => this.#loseNetwork(guest));
    for (const { guest } of shuffled()) {
      await this.#do(() => this.#wait(1));
      await this.#do(() => guest.tabs.length > 0 && this.#moveAll(guest, guest.tabs[0]));
    }
    for (const { guest } of shuffled()) {
      await this.#do(() => this.#wait(1));
      await this.#do(() => (guest.hasNetwork = true));
      // The first back may end the round, and ask for a rematch too.
      for (let steps = 1 + random(2); steps > 0 && account.starts && guest.tabs.length > 0; steps--)
        await this.#do(() => this.#lead(guest, guest.tabs[0], 2));
    }
  }

  async #takeServerDown() {
    const { world } = this;
    if (this.guests.some(({ timeOut }) => timeOut) || !world.nodes[0].running) return;
    for (const node of world.nodes) await node.doChores();
    await world.step();
    for (const node of world.nodes) node.kill();
    for (const tab of this.guests.flatMap(({ tabs }) => tabs)) tab.disconnect();
    // With company, a node takes another for dead only after a while.
    await this.#wait(world.nodes.length > 1 ? 4 : this.random(2));
  }

  async #bringServerUp() {
    for (const node of this.world.nodes) if (!node.running) await node.start();
  }

  /** A clock that is set while the server is down can't be told from a long stop. */
  async #stepClock() {
    const { world } = this;
    if (!world.nodes[0].running) return;
    world.clockError = world.clockError === 0 ? [HOUR_MS, -HOUR_MS][this.random(2)] : 0;
    for (const node of world.nodes) await node.doChores();
  }

  /** The player of a daily comes back to it the next morning. */
  #sleep() {
    const [{ tabs, timeOut }] = this.guests;
    if (this.mode === "daily" && this.account.starts && tabs.length === 0 && !timeOut)
      this.world.now += 20 * HOUR_MS;
  }

  async #check() {
    const { world, account } = this;
    const tabs = this.guests.flatMap((guest) => guest.tabs);
    for (const tab of tabs) if (tab.isConnected) tab.sync();
    await world.step();
    const { view, client } = tabs.find(({ isConnected }) => isConnected) ?? {};
    if (!view || !client?.confirmed) return;
    account.check(view.players);
    account.checkAwaited(awaitedPlayers(client.confirmed.room).members.map(({ id }) => id));
  }

  #checkScreens() {
    const { world, account } = this;
    const view = this.guests
      .flatMap(({ tabs }) => tabs)
      .find(({ isConnected }) => isConnected)?.view;
    if (view) account.checkHost(view.host);
    const [{ tabs, hadTwoTabs }] = this.guests;
    for (const { client, isConnected } of this.mode === "solo" ? tabs : []) {
      const { predicted, clock } = client;
      if (!predicted || (hadTwoTabs && !isConnected)) continue;
      assert.equal(
        elapsedOf(predicted.room, predicted.me, clock.now()),
        account.screenTime(world.now),
        "the screen's clock is wrong",
      );
    }
  }

  #checkDailyResult() {
    const finish =
      this.mode === "daily" ? this.account.finishOf(this.guests[0].person.id) : undefined;
    if (!finish) return;
    const [result] = this.world.log.milestones.filter((milestone) => milestone.type === "result");
    assert.equal(
      result.status === "late",
      finish.least > 15 * HOUR_MS,
      "a daily is ranked after its day, or not within it",
    );
  }
}

/** Plays one seeded evening, and holds it to an independent account. */
export async function evening(seed: number, sabotage?: Sabotage) {
  const played = new Evening(
    seededRandom(`evening-${seed}`),
    EVENINGS[seed % EVENINGS.length],
    seed,
    sabotage,
  );
  await played.run();
  return { events: played.world.log.events.length, ...played.account.counts };
}
