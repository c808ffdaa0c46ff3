import type { SearchState, TraceStep } from "./strategy";

/** Follows a search a move at a time. It changes in place, since there may be millions. */
export class SearchFollower {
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
