/** What each player or team did in a round: its digits, and its time if it finished. */
type Round = Map<string, { digits: number; ms: number | null }>;

const aheadOf = (round: Round, side: string) => {
  const mine = round.get(side);
  return [...round.values()].filter(
    ({ digits, ms }) => (ms ?? Infinity) < (mine.ms ?? Infinity) || digits > mine.digits,
  ).length;
};

/** A competition as its organiser would score it on paper. It shares no code with the game. */
export class Scoresheet {
  readonly #points = new Map<string, number>();
  readonly #times = new Map<string, number>();

  get isTiedOnPoints() {
    const [first, second] = [...this.#points.values()].sort((a, b) => b - a);
    return first === second;
  }

  addRound(lengthMs: number, round: Round) {
    for (const [side, { ms }] of round) {
      this.#points.set(side, (this.#points.get(side) ?? 0) + round.size - aheadOf(round, side));
      this.#times.set(side, (this.#times.get(side) ?? 0) + (ms ?? lengthMs));
    }
  }

  #beats(a: string, b: string) {
    const lead = this.#points.get(a) - this.#points.get(b);
    return lead > 0 || (lead === 0 && this.#times.get(a) < this.#times.get(b));
  }

  best(sides: string[]) {
    return sides.filter((side) => !sides.some((other) => this.#beats(other, side)));
  }

  areTheBest(chosen: string[], all: string[]) {
    return all.every(
      (side) => chosen.includes(side) || !chosen.some((each) => this.#beats(side, each)),
    );
  }

  winnersOf(final: Round) {
    return this.best([...final.keys()].filter((side) => aheadOf(final, side) === 0));
  }
}
