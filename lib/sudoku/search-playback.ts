import type { SearchState, TraceStep } from "./strategy";

/** Replays a search move by move. It changes in place, because there may be millions of moves. */
export class SearchPlayback {
  #moves: number;
  #tried: number;
  #guesses: number;
  readonly #path: TraceStep[];

  constructor({ moves, tried, guesses, path }: SearchState) {
    this.#moves = moves;
    this.#tried = tried;
    this.#guesses = guesses;
    this.#path = [...path];
  }

  get moves(): number {
    return this.#moves;
  }

  get state(): SearchState {
    const path = [...this.#path];
    return { moves: this.#moves, tried: this.#tried, guesses: this.#guesses, path };
  }

  take(step: TraceStep): void {
    this.#moves++;
    if (step.options > 1) this.#guesses++;
    if (step.digit === 0) this.#path.pop();
    else {
      this.#tried++;
      this.#path.push(step);
    }
  }
}
