/*
 * A small convolutional network that classifies a cell. `scripts/digits/train.ts` trains it. A
 * layer's values are stored row by row, with the channels interleaved.
 */

/** The input's width and height. Values are 0 for paper, and about 1 for ink. */
export const CELL_SIDE = 28;
/** The class for a digit that isn't upright. The others are 0 for an empty cell, and 1 to 9. */
export const ROTATED = 10;

interface Shape {
  readonly side: number;
  readonly channels: number;
  /** The side of the patch that a filter sees. Where that is all of the input, the layer is dense. */
  readonly patch: number;
  readonly filters: number;
}

const SHAPES: readonly Shape[] = [
  { side: CELL_SIDE, channels: 1, patch: 5, filters: 16 },
  { side: 12, channels: 16, patch: 3, filters: 32 },
  { side: 5, channels: 32, patch: 5, filters: 96 },
  { side: 1, channels: 96, patch: 1, filters: ROTATED + 1 },
];

const inputsOf = ({ patch, channels }: Shape): number => patch * patch * channels;
const weightsOf = (shape: Shape): number => (inputsOf(shape) + 1) * shape.filters;
export const WEIGHT_COUNT = SHAPES.reduce((count, shape) => count + weightsOf(shape), 0);

export interface NetworkLayer extends Shape {
  /** How many values a filter sees. */
  readonly inputs: number;
  /** For each filter, a weight for each input and then a bias. */
  readonly weights: Float32Array;
  readonly output: Float32Array;
  /** Where in the input each output's patch began, which training needs. */
  readonly origins: Int32Array;
}

export type Network = readonly NetworkLayer[];

/** The layers share the memory of `weights`. */
export function createNetwork(weights: Float32Array): Network {
  if (weights.length !== WEIGHT_COUNT) throw new Error("These are another network's weights.");
  let end = 0;
  return SHAPES.map((shape) => {
    const outputs = Math.ceil((shape.side - shape.patch + 1) / 2) ** 2 * shape.filters;
    end += weightsOf(shape);
    return {
      ...shape,
      inputs: inputsOf(shape),
      weights: weights.subarray(end - weightsOf(shape), end),
      output: new Float32Array(outputs),
      origins: new Int32Array(outputs),
    };
  });
}

function runDense(
  { inputs, weights, output }: NetworkLayer,
  input: Float32Array,
  least: number,
): void {
  for (let filter = 0, at = 0; filter < output.length; filter++) {
    let sum = 0;
    for (let index = 0; index < inputs; index++) sum += weights[at++] * input[index];
    output[filter] = Math.max(least, sum + weights[at++]);
  }
}

/** A 2×2 block of input patches, interleaved. */
const patches = new Float64Array(4 * Math.max(...SHAPES.map(inputsOf)));

function gather(
  { side, channels, patch }: NetworkLayer,
  input: Float32Array,
  origin: number,
): void {
  const line = side * channels;
  for (let row = 0, at = 0; row < patch; row++)
    for (let from = origin + row * line, to = from + patch * channels; from < to; from++) {
      patches[at++] = input[from];
      patches[at++] = input[from + channels];
      patches[at++] = input[from + line];
      patches[at++] = input[from + line + channels];
    }
}

/** A filter's sums for the four patches, and then the next filter's. */
const sums = new Float64Array(8);

/** The hot loop. It runs two filters at once, so that each input is read once for both. */
function convolve({ inputs, weights }: NetworkLayer, filter: number): void {
  const [first, second] = [filter * (inputs + 1), (filter + 1) * (inputs + 1)];
  let a0 = 0,
    a1 = 0,
    a2 = 0,
    a3 = 0,
    b0 = 0,
    b1 = 0,
    b2 = 0,
    b3 = 0;
  for (let index = 0, at = 0; index < inputs; index++, at += 4) {
    const a = weights[first + index],
      b = weights[second + index],
      v0 = patches[at],
      v1 = patches[at + 1],
      v2 = patches[at + 2],
      v3 = patches[at + 3];
    a0 += a * v0;
    a1 += a * v1;
    a2 += a * v2;
    a3 += a * v3;
    b0 += b * v0;
    b1 += b * v1;
    b2 += b * v2;
    b3 += b * v3;
  }
  sums[0] = a0;
  sums[1] = a1;
  sums[2] = a2;
  sums[3] = a3;
  sums[4] = b0;
  sums[5] = b1;
  sums[6] = b2;
  sums[7] = b3;
}

/** Convolution with 2×2 max pooling. */
function runPooled(layer: NetworkLayer, input: Float32Array): void {
  const { side, channels, patch, filters, inputs, weights, output, origins } = layer;
  for (let y = 0, out = 0; y < side - patch; y += 2)
    for (let x = 0; x < side - patch; x += 2) {
      gather(layer, input, (y * side + x) * channels);
      for (let filter = 0; filter < filters; filter++, out++) {
        const own = 4 * (filter % 2);
        if (own === 0) convolve(layer, filter);
        let best = 0;
        for (let place = 1; place < 4; place++)
          if (sums[own + place] > sums[own + best]) best = place;
        origins[out] = ((y + (best >> 1)) * side + x + (best & 1)) * channels;
        output[out] = Math.max(0, sums[own + best] + weights[filter * (inputs + 1) + inputs]);
      }
    }
}

/** Returns the probability of each class. */
export function classify(network: Network, cell: Float32Array): number[] {
  let values = cell;
  for (const layer of network) {
    if (layer.patch < layer.side) runPooled(layer, values);
    else runDense(layer, values, layer === network.at(-1) ? -Infinity : 0);
    values = layer.output;
  }
  const highest = Math.max(...values);
  const odds = Array.from(values, (value) => Math.exp(value - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
