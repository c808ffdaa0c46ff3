import type { Sabotage } from "./world";

/** Runs a seed of a simulation. If a promise is broken, the error names the seed. */
export const named = <Outcome>(
  simulation: (seed: number, sabotage?: Sabotage) => Promise<Outcome>,
  seed: number,
  sabotage?: Sabotage,
) =>
  simulation(seed, sabotage).catch((error: Error) => {
    throw new Error(`The ${simulation.name} of seed ${seed}: ${error.message.split("\n")[0]}`, {
      cause: error,
    });
  });
