import {
  cellSideOf,
  type Crossing,
  frameAt,
  lengthOf,
  type Mesh,
  MESH_PLACES,
  minus,
  type Point,
} from "./geometry";

/* A digit's stroke or a caption can pass for a line. Paper bends gently, so such a crossing is told by how far it is from a smooth sheet through the rest. */

/** A crossing this share of a cell away from the sheet counts half. */
const TOLERANCE = 0.08;
const ROUNDS = 6;
/** How much the sheet itself counts, beside a crossing that was clearly seen. */
const SHEET_WEIGHT = 0.1;

type Place = Pick<Crossing, "column" | "row">;

function termsOf({ column, row }: Place): number[] {
  const [u, v] = [column / 4.5 - 1, row / 4.5 - 1];
  return [1, u, v, u * u, u * v, v * v];
}

/** The quadratic sheet that is nearest to the crossings, by least squares. */
function sheetThrough(crossings: readonly Crossing[]): (place: Place) => Point {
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

/** The mesh that follows the crossings, but for those that stray. */
export function meshThrough(crossings: readonly Crossing[]): Mesh {
  let trusted = crossings;
  let sheet = sheetThrough(trusted);
  const tolerance = TOLERANCE * cellSideOf(MESH_PLACES.map(sheet));
  for (let round = 0; round < ROUNDS; round++) {
    trusted = crossings.map((crossing) => {
      const stray = lengthOf(minus(crossing, sheet(crossing))) / tolerance;
      return { ...crossing, weight: crossing.weight / (1 + stray ** 4) };
    });
    sheet = sheetThrough(trusted);
  }
  const all = [
    ...trusted,
    ...MESH_PLACES.map((place) => ({ ...place, ...sheet(place), weight: SHEET_WEIGHT })),
  ];
  return MESH_PLACES.map(({ column, row }) => frameAt(all, column, row).origin);
}
