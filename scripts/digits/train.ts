// Trains the network that reads a photo's digits, from fonts and distortions alone, and writes its weights.
import { writeFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { classify, type NetworkLayer, createNetwork, WEIGHT_COUNT } from "../../lib/photo/network";
import { type Example, Examples } from "./examples";
import { drawGlyphs } from "./glyphs";

const STEPS = 12_000;
const BATCH = 32;
const FASTEST_RATE = 0.002;
const REPORT_EVERY = 500;

const random = seedrandom.alea("digits");
const examples = new Examples(await drawGlyphs(), random);
const perWeight = (): Float32Array => new Float32Array(WEIGHT_COUNT);
const [weights, slopes, meanSlopes, meanSquares] = [
  perWeight(),
  perWeight(),
  perWeight(),
  perWeight(),
];
const network = createNetwork(weights);
/** The same layers, holding how the loss changes with each weight and each output. */
const blame = createNetwork(slopes);

/** Passes the blame for a layer's outputs on to its weights, and to the outputs of the layer before. */
function passBack(
  layer: NetworkLayer,
  blamed: NetworkLayer,
  input: Float32Array,
  before?: Float32Array,
): void {
  const { side, channels, patch, filters, inputs, output, origins } = layer;
  before?.fill(0);
  for (let out = 0; out < output.length; out++) {
    const share = blamed.output[out];
    if (output[out] === 0 || share === 0) continue;
    let at = (out % filters) * (inputs + 1);
    for (let row = 0; row < patch; row++) {
      const start = origins[out] + row * side * channels;
      for (let from = start; from < start + patch * channels; from++, at++) {
        blamed.weights[at] += share * input[from];
        if (before) before[from] += share * layer.weights[at];
      }
    }
    blamed.weights[at] += share;
  }
}

/** Adds an example's slopes, and gives the chance that the network gave its answer. */
function learn({ cell, answer }: Example): number {
  const chances = classify(network, cell);
  // What it is already sure of has next to nothing to teach.
  if (chances[answer] > 0.9995) return chances[answer];
  blame.at(-1)?.output.set(chances.map((chance, each) => chance - Number(each === answer)));
  for (let depth = network.length - 1; depth > 0; depth--)
    passBack(network[depth], blame[depth], network[depth - 1].output, blame[depth - 1].output);
  passBack(network[0], blame[0], cell);
  return chances[answer];
}

/** Adam, with weight decay, and a rate that warms up and then falls to nothing. */
function descend(step: number): void {
  const rate = FASTEST_RATE * Math.min(step / 500, 1 - step / STEPS);
  for (let at = 0; at < WEIGHT_COUNT; at++) {
    meanSlopes[at] += 0.1 * (slopes[at] - meanSlopes[at]);
    meanSquares[at] += 0.005 * (slopes[at] ** 2 - meanSquares[at]);
    weights[at] -=
      rate * (meanSlopes[at] / (Math.sqrt(meanSquares[at]) + 1e-5) + 0.03 * weights[at]);
  }
  slopes.fill(0);
}

for (const layer of network)
  layer.weights.set(layer.weights.map(() => (random() - 0.5) * Math.sqrt(12 / layer.inputs)));

// Each example is new, so the share that it gets right is no training score.
let right = 0;
for (let step = 1; step <= STEPS; step++) {
  for (let count = 0; count < BATCH; count++) if (learn(examples.next()) > 0.5) right++;
  descend(step);
  if (step % REPORT_EVERY !== 0) continue;
  console.error(`${step} of ${STEPS}: ${((100 * right) / BATCH / REPORT_EVERY).toFixed(2)}% right`);
  right = 0;
  writeFileSync("public/digits.bin", weights);
}
