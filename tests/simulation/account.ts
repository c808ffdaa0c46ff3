import assert from "node:assert/strict";

/*
 * What an onlooker with a stopwatch and a pencil would make of an evening. It is told only what
 * people and machines did, and it imports nothing of the game: its numbers are the manual's.
 */

const MINUTE = 60_000;

interface Move {
  round: number;
  cell: number;
  madeAt: number;
}

interface Finish {
  madeAt: number;
  /** A tab that has dropped unnoticed may count for a while, so a time can be a range. */
  least: number;
  most: number;
}

/** A stretch of time in which somebody looked at a round's board. */
interface Look {
  round: number;
  from: number;
  to: number;
}

export class Person {
  /** Whether the server has, or thinks that it has, a connection to them. */
  isConnected = false;
  /** The same, to a tab in the foreground. */
  isHere = false;

  /** When it last really had one; and when they were last here. */
  seenAt = -Infinity;
  hereAt = -Infinity;
  /** Since when a tab that has dropped unnoticed has been silent. */
  silentSince: number | null = null;
  score = 0;
  unsentMoves: Move[] = [];
  unsentLooks: Look[] = [];

  constructor(readonly id: string) {}
}

/** What the game says of a player. */
interface Told {
  id: string;
  timeMs: number | null;
  place: number | null;
  score: number;
}

function lengthOf(looks: Look[], pauses: [number, number][], until: number) {
  const isPaused = (time: number) => pauses.some(([from, to]) => from <= time && time < to);
  const counted = new Map(
    looks.filter(({ from }) => from < until && !isPaused(from)).map(({ from, to }) => [from, to]),
  );
  return [...counted].reduce((sum, [from, to]) => sum + to - from, 0);
}

/** One round's sheet. */
class Round {
  /** Null in the lobby. */
  starts: Map<string, number> | null = null;
  endedAt: number | null = null;
  readonly boards = new Map<string, Map<number, number>>();
  /** In order of arrival. */
  readonly finishes = new Map<string, Finish>();
  /** The digits of each racer whom the round's end cut short. */
  readonly tallies = new Map<string, number>();

  constructor(readonly number: number) {}

  /** Finishers by when they finished. Behind them, those who were cut short, by their digits. */
  placeOf(id: string) {
    const inTime = [...this.finishes]
      .filter(([owner]) => !this.tallies.has(owner))
      .sort(([, a], [, b]) => a.madeAt - b.madeAt);
    const own = this.tallies.get(id);
    if (own === undefined) return inTime.findIndex(([owner]) => owner === id) + 1 || null;
    return inTime.length + 1 + [...this.tallies.values()].filter((each) => each > own).length;
  }

  pointsOf(id: string) {
    const place = this.placeOf(id);
    return place === null ? 0 : (this.starts?.size ?? NaN) - place + 1;
  }
}

export class Account {
  owner: string | null = null;
  readonly pauses: [number, number][] = [];
  /** How much it has had to check. */
  readonly counts = {
    finishes: 0,
    offlineFinishes: 0,
    overtakes: 0,
    benched: 0,
    standIns: 0,
    cutShort: 0,
    recounts: 0,
    reprieves: 0,
    afterRematch: 0,
    awaited: 0,
  };
  #looks: Look[] = [];
  #round = new Round(1);
  /** The race before, which stays open until this one starts. */
  #last: Round | null = null;

  constructor(
    private readonly mode: string,
    private readonly cells: number,
    readonly people: Person[],
  ) {}

  get starts() {
    return this.#round.starts;
  }

  get endedAt() {
    return this.#round.endedAt;
  }

  get #isAttended() {
    return this.mode === "solo" || this.mode === "coop";
  }

  /** Everyone who is connected, or was within the minute, is dealt in. */
  start(now: number, headStarts: Map<string, number>) {
    const dealt = this.people.filter(
      ({ isConnected, seenAt }) => isConnected || now - seenAt < MINUTE,
    );
    this.counts.benched += this.people.filter(
      (each) => each.seenAt > 0 && !dealt.includes(each),
    ).length;
    const lead = Math.max(...dealt.map(({ id }) => headStarts.get(id) ?? 0));
    const countdown = this.mode === "race" || this.mode === "ghost" ? 3000 : 0;
    for (const person of this.people) person.score += this.#last?.pointsOf(person.id) ?? 0;
    this.#last = null;
    this.#round.starts = new Map(
      dealt.map(({ id }) => [id, now + countdown + lead - (headStarts.get(id) ?? 0)]),
    );
  }

  /** The host ends the round. A race in which nobody has moved is called off. */
  end(now: number) {
    const { boards, finishes, tallies, starts } = this.#round;
    this.#round.endedAt = now;
    if (this.mode !== "race" || boards.size === 0) return;
    for (const id of starts?.keys() ?? [])
      if (!finishes.has(id)) tallies.set(id, boards.get(id)?.size ?? 0);
    this.counts.cutShort += tallies.size;
  }

  nextRound() {
    this.#last = this.mode === "race" ? this.#round : null;
    this.#round = new Round(this.#round.number + 1);
    this.#looks = [];
    this.pauses.length = 0;
  }

  /** The server hears all that a person's device has for it. */
  deliver(person: Person, now: number) {
    this.#looks.push(...this.#unsentLooksOf(person));
    person.unsentLooks = [];
    for (const move of person.unsentMoves.splice(0)) {
      const round = [this.#round, this.#last].find((each) => each?.number === move.round);
      if (!round) continue;
      const { boards, finishes, tallies, endedAt } = round;
      const owner = this.mode === "coop" ? "team" : person.id;
      const madeAt = this.mode === "daily" ? now : move.madeAt;
      if ((madeAt >= (endedAt ?? Infinity) && !tallies.has(owner)) || finishes.has(owner)) continue;
      const board = boards.get(owner) ?? new Map<number, number>();
      boards.set(owner, board.set(move.cell, Math.max(madeAt, board.get(move.cell) ?? 0)));
      if (tallies.has(owner) && madeAt < (endedAt ?? NaN)) {
        // A digit that was entered offline before the end counts when it arrives.
        tallies.set(owner, board.size);
        this.counts.recounts++;
      }
      if (board.size === this.cells) this.#finish(round, owner, Math.max(...board.values()), now);
    }
  }

  /** What a solo player's own clock should show. */
  screenTime(now: number) {
    const finish = this.finishOf(this.people[0].id);
    return (
      finish?.least ??
      lengthOf([...this.#looks, ...this.#unsentLooksOf(this.people[0])], this.pauses, now)
    );
  }

  finishOf(id: string) {
    return this.#round.finishes.get(this.mode === "coop" ? "team" : id);
  }

  checkHost(host: string | null) {
    const here = this.people.filter(({ isHere }) => isHere).map(({ id }) => id);
    if (here.includes(this.owner ?? ""))
      assert.equal(host, this.owner, "the room's owner is not its host");
    else if (here.length > 0) this.counts.standIns++;
  }

  /** For when somebody has been looking for a while. */
  checkSomebodyHosts(host: string | null, now: number) {
    const hereAt = this.people.find(({ id }) => id === host)?.hereAt ?? -Infinity;
    assert.ok(now - hereAt <= 10_000, "the host has been gone, and nobody stands in");
  }

  check(told: readonly Told[]) {
    if (this.mode === "race" && this.starts)
      assert.deepEqual(
        told.map(({ id }) => id).sort(),
        [...this.starts.keys()].sort(),
        "the wrong people were dealt in",
      );
    for (const { id, timeMs } of told) {
      const finish = this.finishOf(id);
      assert.equal(
        timeMs !== null,
        finish !== undefined,
        finish ? "a finish doesn't count" : "a finish came from nowhere",
      );
      if (finish && timeMs !== null)
        assert.ok(
          finish.least <= timeMs && timeMs <= finish.most,
          `a time is wrong\n${timeMs} for ${finish.least}`,
        );
    }
    for (const { id, place, score } of this.mode === "race" ? told : []) {
      assert.equal(place, this.#round.placeOf(id), "a place is wrong");
      const banked = this.people.find((each) => each.id === id)?.score ?? NaN;
      const open = this.#round.pointsOf(id) + (this.#last?.pointsOf(id) ?? 0);
      assert.equal(score, banked + open, "a score is wrong");
    }
  }

  /** Whoever holds a finish that would change the places must be named as one who might. */
  checkAwaited(named: readonly string[]) {
    const { number, boards, finishes, endedAt } = this.#last ?? this.#round;
    const until = endedAt ?? Math.max(0, ...[...finishes.values()].map(({ madeAt }) => madeAt));
    for (const { id, unsentMoves } of this.mode === "race" ? this.people : []) {
      const held = unsentMoves.filter(({ round, madeAt }) => round === number && madeAt < until);
      const cells = new Set([...(boards.get(id)?.keys() ?? []), ...held.map(({ cell }) => cell)]);
      const isAhead = [...finishes.values()].some(
        ({ madeAt }) => madeAt > (held.at(-1)?.madeAt ?? NaN),
      );
      if (cells.size < this.cells || !isAhead) continue;
      assert.ok(named.includes(id), "nothing said that somebody who was cut off might be ahead");
      this.counts.awaited++;
    }
  }

  #unsentLooksOf({ unsentLooks }: Person) {
    return unsentLooks.filter(({ round }) => round === this.#round.number);
  }

  #finish(round: Round, owner: string, madeAt: number, now: number) {
    const { counts } = this;
    counts.finishes++;
    if (madeAt < now) counts.offlineFinishes++;
    if (round === this.#last) counts.afterRematch++;
    if (madeAt < (round.endedAt ?? NaN) && round.tallies.delete(owner)) counts.reprieves++;
    if ([...round.finishes.values()].some((theirs) => madeAt < theirs.madeAt)) counts.overtakes++;
    const least = this.#isAttended
      ? lengthOf(this.#looks, this.pauses, madeAt)
      : madeAt - (round.starts?.get(owner) ?? NaN);
    const silence = Math.max(
      0,
      ...this.people.map(({ silentSince }) => madeAt - (silentSince ?? Infinity)),
    );
    round.finishes.set(owner, { madeAt, least, most: least + (this.#isAttended ? silence : 0) });
    if (round.finishes.size >= (this.mode === "race" ? (round.starts?.size ?? NaN) : 1))
      round.endedAt ??= now;
  }
}
