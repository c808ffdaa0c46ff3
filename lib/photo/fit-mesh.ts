import {
  cellSideOf,
  type Crossing,
  frameAt,
  magnitude,
  type Mesh,
  MESH_COORDINATES,
  subtract,
  type Point,
} from "./geometry";

/*
 * Fits a smooth mesh to the crossings. A digit or a caption can be mistaken for a line, so
 * crossings far from a smooth surface through the others get less weight.
 */

/** A crossing this far from the surface, in cells, gets half its weight. */
const TOLERANCE = 0.08;
const ROUNDS = 6;
/** The weight of the fitted surface. A clear crossing has a weight of 1. */
const SURFACE_WEIGHT = 0.1;

type Place = Pick<Crossing, "column" | "row">;

function termsOf({ column, row }: Place): number[] {
  const [u, v] = [column / 4.5 - 1, row / 4.5 - 1];
  return [1, u, v, u * u, u * v, v * v];
}

/** Fits a quadratic surface to the crossings by least squares. */
function fitSurface(crossings: readonly Crossing[]): (place: Place) => Point {
  // A row for each term: its products with every term, then with x and with y.
  const equations = [0, 1, 2, 3, 4, 5].map((term) =>
    Array.from({ length: 8 }, (_, other): number => (other === term ? 1e-6 : 0)),
  );
  for (const crossing of crossings) {
    const values = [...termsOf(crossing), crossing.x, crossing.y];
    for (const [term, equation] of equations.entries())
      values.forEach((value, other) => (equation[other] += crossing.weight * values[term] * value));
  }
  for (const term of equations.keys()) {
    const pivot = equations[term].map((value) => value / equations[term][term]);
    for (const [other, equation] of equations.entries())
      equations[other] =
        other === term ? pivot : equation.map((value, at) => value - equation[term] * pivot[at]);
  }
  return (place) => {
    const sum = (at: number): number =>
      termsOf(place).reduce((total, value, term) => total + value * equations[term][at], 0);
    return { x: sum(6), y: sum(7) };
  };
}

/** Fits a mesh to the crossings, ignoring outliers. */
export function fitMesh(crossings: readonly Crossing[]): Mesh {
  let trusted = crossings;
  let surface = fitSurface(trusted);
  const tolerance = TOLERANCE * cellSideOf(MESH_COORDINATES.map(surface));
  for (let round = 0; round < ROUNDS; round++) {
    trusted = crossings.map((crossing) => {
      const stray = magnitude(subtract(crossing, surface(crossing))) / tolerance;
      return { ...crossing, weight: crossing.weight / (1 + stray ** 4) };
    });
    surface = fitSurface(trusted);
  }
  const all = [
    ...trusted,
    ...MESH_COORDINATES.map((place) => ({ ...place, ...surface(place), weight: SURFACE_WEIGHT })),
  ];
  return MESH_COORDINATES.map(({ column, row }) => frameAt(all, column, row).origin);
}
