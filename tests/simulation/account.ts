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
  arrivedAt: number;
  /** A tab that has dropped unnoticed may count for a while, so a time can be a range. */
  least: number;
  most: number;
  /** An earlier finish came too late to be waited for. */
  mayStand?: boolean;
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

export class Account {
  round = 1;
  owner: string | null = null;
  /** Null in the lobby. */
  starts: Map<string, number> | null = null;
  endedAt: number | null = null;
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
  };
  #looks: Look[] = [];
  #boards = new Map<string, Map<number, number>>();
  #finishes = new Map<string, Finish>();
  #places = new Map<string, number>();
  /** The digits of each racer whom the round's end cut short. */
  #tallies = new Map<string, number>();

  constructor(
    private readonly mode: string,
    private readonly cells: number,
    readonly people: Person[],
  ) {}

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
    this.starts = new Map(
      dealt.map(({ id }) => [id, now + countdown + lead - (headStarts.get(id) ?? 0)]),
    );
  }

  /** The host ends the round. A race in which nobody has moved is called off. */
  end(now: number) {
    this.endedAt = now;
    if (this.mode !== "race" || this.#boards.size === 0) return;
    for (const id of this.starts?.keys() ?? [])
      if (!this.#finishes.has(id)) this.#tallies.set(id, this.#boards.get(id)?.size ?? 0);
    this.counts.cutShort += this.#tallies.size;
  }

  nextRound() {
    for (const person of this.people) person.score += this.#pointsIfCutShort(person.id);
    this.round++;
    this.starts = this.endedAt = null;
    this.#looks = [];

    for (const map of [this.#boards, this.#finishes, this.#places, this.#tallies]) map.clear();
    this.pauses.length = 0;
  }

  /** The server hears all that a person's device has for it. */
  deliver(person: Person, now: number) {
    this.#looks.push(...person.unsentLooks.splice(0).filter(({ round }) => round === this.round));
    for (const move of person.unsentMoves.splice(0)) {
      const owner = this.mode === "coop" ? "team" : person.id;
      const madeAt = this.mode === "daily" ? now : move.madeAt;
      if (
        move.round !== this.round ||
        (madeAt >= (this.endedAt ?? Infinity) && !this.#tallies.has(owner)) ||
        this.#finishes.has(owner)
      )
        continue;
      const board = this.#boards.get(owner) ?? new Map<number, number>();
      this.#boards.set(owner, board.set(move.cell, Math.max(madeAt, board.get(move.cell) ?? 0)));
      if (this.#tallies.has(owner) && madeAt < (this.endedAt ?? NaN)) {
        // A digit that was entered offline before the end counts when it arrives.
        this.#tallies.set(owner, board.size);
        this.counts.recounts++;
      }
      if (board.size === this.cells) this.#finish(owner, person, Math.max(...board.values()), now);
    }
  }

  /** What a solo player's own clock should show. */
  screenTime(now: number) {
    const finish = this.#finishes.get(this.people[0].id);
    return (
      finish?.least ??
      lengthOf(
        [...this.#looks, ...this.people[0].unsentLooks.filter(({ round }) => round === this.round)],
        this.pauses,
        now,
      )
    );
  }

  finishOf(id: string) {
    return this.#finishes.get(this.mode === "coop" ? "team" : id);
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

  check(told: readonly Told[], now: number) {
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
    if (this.mode === "race") this.#checkPlaces(told, now);
    for (const { id, score } of told) {
      const banked = this.people.find((each) => each.id === id)?.score ?? NaN;
      assert.equal(score, banked + this.#pointsIfCutShort(id), "a score is wrong");
    }
  }

  /** Behind every finisher, and behind all who had more digits. */
  #placeIfCutShort(id: string) {
    const own = this.#tallies.get(id) ?? NaN;
    return this.#places.size + 1 + [...this.#tallies.values()].filter((each) => each > own).length;
  }

  #pointsIfCutShort(id: string) {
    return this.#tallies.has(id) ? (this.starts?.size ?? NaN) - this.#placeIfCutShort(id) + 1 : 0;
  }

  #finish(owner: string, person: Person, madeAt: number, now: number) {
    this.counts.finishes++;
    if (madeAt < now) this.counts.offlineFinishes++;
    if (madeAt < (this.endedAt ?? NaN) && this.#tallies.delete(owner)) this.counts.reprieves++;
    const least = this.#isAttended
      ? lengthOf(this.#looks, this.pauses, madeAt)
      : madeAt - (this.starts?.get(owner) ?? NaN);
    const silence = Math.max(
      0,
      ...this.people.map(({ silentSince }) => madeAt - (silentSince ?? Infinity)),
    );
    for (const [rival, theirs] of this.#finishes) {
      if (madeAt >= theirs.madeAt) continue;
      const isWaitedFor =
        this.endedAt === null && now - theirs.arrivedAt < MINUTE && now - person.seenAt < MINUTE;
      if (isWaitedFor)
        assert.ok(!this.#places.has(rival), "a place was settled while a rival might be first");
      if (isWaitedFor) this.counts.overtakes++;
      theirs.mayStand ||= !isWaitedFor;
    }
    this.#finishes.set(owner, {
      madeAt,
      arrivedAt: now,
      least,
      most: least + (this.#isAttended ? silence : 0),
    });
    if (this.#finishes.size >= (this.mode === "race" ? (this.starts?.size ?? NaN) : 1))
      this.endedAt ??= now;
  }

  #checkPlaces(everyone: readonly Told[], now: number) {
    const told = everyone.filter(({ id }) => !this.#tallies.has(id));
    const newly = told.filter(({ id, place }) => place !== null && !this.#places.has(id));
    const madeAt = (id: string) => this.#finishes.get(id)?.madeAt ?? NaN;
    for (const { id, place } of newly.sort((a, b) => Number(a.place) - Number(b.place))) {
      assert.equal(place, this.#places.size + 1, "a place was skipped or shared");
      const isBeaten = [...this.#finishes.keys()].some(
        (other) =>
          madeAt(other) < madeAt(id) && !this.#places.has(other) && !this.#tallies.has(other),
      );
      assert.ok(
        !isBeaten || this.#finishes.get(id)?.mayStand,
        "the first over the line didn't win",
      );
      this.#places.set(id, Number(place));
      const person = this.people.find((each) => each.id === id);
      if (person) person.score += everyone.length - Number(place) + 1;
    }
    for (const { id, place } of told) {
      assert.equal(place, this.#places.get(id) ?? null, "a settled place changed");
      const arrivedAt = this.#finishes.get(id)?.arrivedAt ?? Infinity;
      const lastArrival = Math.max(
        ...[...this.#finishes.values()].map((finish) => finish.arrivedAt),
      );
      const isDue = arrivedAt < Infinity && (this.endedAt !== null || now - lastArrival >= MINUTE);
      assert.ok(!isDue || place !== null, "a place was never settled");
    }
    for (const { id, place } of everyone.filter((each) => !told.includes(each)))
      assert.equal(place, this.#placeIfCutShort(id), "somebody who was cut short is misplaced");
  }
}
