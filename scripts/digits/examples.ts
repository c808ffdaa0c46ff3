import { CELL_SIDE, ROTATED } from "../../lib/photo/network";
import { type Picture, quantileOf, shadeAt } from "../../lib/photo/picture";
import { GLYPH_HEIGHT, GLYPH_SIDE } from "./glyphs";

/* Cells as a camera might give them, to train on. Lengths are in cells, from the cell's middle. */

export interface Example {
  readonly cell: Float32Array;
  readonly answer: number;
}

interface Placing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly angle: number;
  readonly isMirrored?: boolean;
}

const PLACES = Array.from({ length: CELL_SIDE ** 2 }, (_, at) => ({
  x: ((at % CELL_SIDE) + 0.5) / CELL_SIDE - 0.5,
  y: (Math.floor(at / CELL_SIDE) + 0.5) / CELL_SIDE - 0.5,
}));
/** Upside down, the others pass for digits. */
const LOPSIDED = [2, 3, 4, 5, 7];

const clamped = (value: number): number => Math.min(1, Math.max(0, value));
const blankCell = (): Float32Array => new Float32Array(CELL_SIDE ** 2);

function add(cell: Float32Array, other: Float32Array, times: number): void {
  for (let at = 0; at < cell.length; at++) cell[at] += other[at] * times;
}

/** Gaussian blur along the rows, which then become columns. */
function smeared(cell: Float32Array, spread: number): Float32Array {
  const reach = Math.ceil(2 * spread);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, step) =>
    Math.exp(-(((step - reach) / spread) ** 2) / 2),
  );
  const total = bell.reduce((sum, each) => sum + each);
  const flipped = blankCell();
  for (let y = 0; y < CELL_SIDE; y++)
    for (let x = 0; x < CELL_SIDE; x++) {
      let sum = 0;
      for (let step = -reach; step <= reach; step++)
        sum +=
          bell[step + reach] * cell[y * CELL_SIDE + Math.min(CELL_SIDE - 1, Math.max(0, x + step))];
      flipped[x * CELL_SIDE + y] = sum / total;
    }
  return flipped;
}

export class Examples {
  constructor(
    private readonly fonts: readonly (readonly Picture[])[],
    private readonly random: () => number,
  ) {}

  next(): Example {
    const kind = this.random();
    const digit = kind < 0.17 ? 0 : this.#whole(9) + 1;
    const isTurned = kind > 0.87;
    const turns = LOPSIDED.includes(digit) ? [1, 2, 2, 3] : [1, 3];
    const quarters = isTurned ? turns[this.#whole(turns.length)] : 0;
    const lens = this.#lens();

    const cell = digit === 0 ? blankCell() : lens(this.#digit(digit, quarters));
    // The reader scales a grid's cells so that its usual digit is about this dark.
    const scale = 1 / Math.max(0.25, digit === 0 ? this.#between(0.4, 1) : quantileOf(cell, 0.985));
    const darkness = this.#chance(0.2) ? this.#between(0.35, 0.8) : this.#between(0.75, 1.25);
    const seen = blankCell();
    add(seen, cell, scale * darkness);
    add(seen, lens(this.#clutter(digit === 0)), scale);
    this.#addGrain(seen);
    const paper = quantileOf(seen, 0.4);
    return { cell: seen.map((value) => value - paper), answer: isTurned ? ROTATED : digit };
  }

  #between(least: number, most: number): number {
    return least + (most - least) * this.random();
  }

  /** Mostly near 0, and never beyond `most`. */
  #near(most: number): number {
    return most * (this.random() - this.random());
  }

  #whole(bound: number): number {
    return Math.floor(this.random() * bound);
  }

  #chance(share: number): boolean {
    return this.random() < share;
  }

  /** Out of focus, perhaps shaken, and perhaps sharpened by the phone. */
  #lens(): (cell: Float32Array) => Float32Array {
    const focus = this.#chance(0.4) ? this.#between(0.3, 0.8) : this.#between(0.7, 1.8);
    const [across, down] = [0, 1].map(() => focus * this.#between(0.75, 1.25));
    const shake = this.#chance(0.15) ? this.#whole(3) * CELL_SIDE + this.#whole(5) - 2 : 0;
    const sharpening = this.#chance(0.3) ? this.#between(0.2, 0.7) : 0;
    return (cell) => {
      const shaken = cell.map(
        (value, at) => (value + (cell.at((at + shake) % cell.length) ?? 0)) / 2,
      );
      const soft = smeared(smeared(shake === 0 ? cell : shaken, across), down);
      if (sharpening > 0) add(soft, smeared(smeared(soft, 2), 2), -sharpening);
      return soft;
    };
  }

  #digit(digit: number, quarters: number): Float32Array {
    const height = this.#chance(0.7) ? this.#between(0.45, 0.7) : this.#between(0.36, 0.84);
    const angle = (quarters * Math.PI) / 2 + this.#near(0.14);
    return this.#glyph(digit, { x: this.#near(0.18), y: this.#near(0.18), height, angle });
  }

  #glyph(digit: number, { x, y, height, angle, isMirrored }: Placing): Float32Array {
    const glyph = this.fonts[this.#whole(this.fonts.length)][digit - 1];
    const down = GLYPH_HEIGHT / height;
    const across = down * (1.07 + this.#near(0.32)) * (isMirrored ? -1 : 1);
    const slant = this.#chance(0.05) ? 0.2 : this.#near(0.1);
    const edge = this.#between(0.25, 0.65);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const cell = blankCell();
    PLACES.forEach((place, at) => {
      const v = (place.y - y) * cos - (place.x - x) * sin;
      const u = (place.x - x) * cos + (place.y - y) * sin + slant * v;
      const ink = shadeAt(glyph, GLYPH_SIDE / 2 + u * across, GLYPH_SIDE / 2 + v * down);
      cell[at] = clamped((ink - edge) * 2 + 0.5);
    });
    return cell;
  }

  /** All that is no given: the grid's lines, shading, a fold, a speck, the page's other side, pencil marks. */
  #clutter(isEmpty: boolean): Float32Array {
    const cell = blankCell();
    const tilt = this.#near(0.08);
    for (const side of [0, 1, 2, 3]) {
      const angle = (side * Math.PI) / 2 + tilt;
      const distance = 0.5 + this.#near(this.#chance(0.15) ? 0.2 : 0.08);
      const width = this.#chance(0.4) ? this.#between(0.04, 0.16) : this.#between(0.005, 0.04);
      this.#band(cell, angle, distance - width / 2, width, this.#between(0.2, 1.3));
      if (this.#chance(0.1)) this.#band(cell, angle, distance, 1, this.#near(1));
    }
    const anyAngle = (): number => this.#between(0, 2 * Math.PI);
    if (this.#chance(0.15)) this.#band(cell, anyAngle(), this.#near(0.5), 2, this.#near(0.4));
    if (this.#chance(0.1))
      this.#band(cell, anyAngle(), this.#near(0.5), this.#between(0.02, 0.1), this.#near(0.45));
    if (this.#chance(0.12)) this.#speck(cell);
    if (this.#chance(isEmpty ? 0.4 : 0.15)) {
      const placing = { x: this.#near(0.5), y: this.#near(0.5), angle: this.#near(0.1) };
      const behind = { ...placing, height: this.#between(0.3, 1), isMirrored: this.#chance(0.7) };
      add(cell, this.#glyph(this.#whole(9) + 1, behind), this.#between(0.03, 0.15));
    }
    if (isEmpty && this.#chance(0.15)) this.#pencilMarks(cell);
    return cell;
  }

  /** A straight stripe, which begins `distance` from the middle in the direction of `angle`. */
  #band(cell: Float32Array, angle: number, distance: number, width: number, ink: number): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    PLACES.forEach(({ x, y }, at) => {
      const depth = (x * cos + y * sin - distance) * CELL_SIDE + 0.5;
      cell[at] += ink * (clamped(depth) - clamped(depth - width * CELL_SIDE));
    });
  }

  #speck(cell: Float32Array): void {
    const [left, top, radius] = [this.#near(0.6), this.#near(0.6), this.#between(0.02, 0.08)];
    const ink = this.#between(-0.4, 0.9);
    PLACES.forEach(({ x, y }, at) => {
      cell[at] += ink * clamped((radius - Math.hypot(x - left, y - top)) * CELL_SIDE + 0.5);
    });
  }

  #pencilMarks(cell: Float32Array): void {
    const [height, ink, share] = [this.#between(0.14, 0.25), this.#between(0.4, 1), this.random()];
    for (let mark = 0; mark < 9; mark++) {
      const [x, y] = [((mark % 3) - 1) * 0.3, (Math.floor(mark / 3) - 1) * 0.3];
      if (this.#chance(share)) add(cell, this.#glyph(mark + 1, { x, y, height, angle: 0 }), ink);
    }
  }

  /** Uneven light, and the noise of paper, sensor and compression. */
  #addGrain(cell: Float32Array): void {
    const [across, down] = [this.#near(0.3), this.#near(0.3)];
    PLACES.forEach(({ x, y }, at) => (cell[at] += x * across + y * down));
    const spread = this.#between(0.3, 1.3);
    const noise = blankCell().map(() => this.random() - 0.5);
    add(cell, smeared(smeared(noise, spread), spread), this.random() ** 2 * spread * 1.1);
  }
}
