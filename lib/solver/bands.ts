/*
 * Lookup tables for the fast search.
 *
 * A band is three rows. One digit's possible places in one band are 27 bits, row by row. Where a
 * row meets a box is a triad; a band has nine, written as 9 bits, row by row. The digit takes one
 * triad in each row and one in each box, so there are only six ways to lay it out.
 */

const LAYOUTS: readonly number[] = [
  0b100_010_001, 0b010_100_001, 0b100_001_010, 0b001_100_010, 0b010_001_100, 0b001_010_100,
];
const THREE = [0, 1, 2];
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const IN_EVERY_ROW = 1 | (1 << 9) | (1 << 18);

export const WHOLE_BAND = (1 << 27) - 1;

const union = (masks: readonly number[]): number => masks.reduce((all, mask) => all | mask, 0);
const table = (size: number, entry: (index: number) => number): Int32Array =>
  Int32Array.from({ length: size }, (_, index) => entry(index));
const third = (bits: number, index: number): number => (bits >> (3 * index)) & 7;
const isSingle = (bits: number): boolean => bits !== 0 && (bits & (bits - 1)) === 0;

const viable = (triads: number): number => union(LAYOUTS.filter((way) => (triads & way) === way));

export function bandTables() {
  return {
    /** A row's 9 places → which of its three triads have any. */
    triadsOfRow: table(512, (row) => union(THREE.map((box) => (third(row, box) ? 1 << box : 0)))),

    /** Triads → the places in those that some layout uses: pointing and claiming in one look. */
    viablePlaces: table(512, (triads) =>
      union(NINE.map((triad) => ((viable(triads) >> triad) & 1 ? 7 << (3 * triad) : 0))),
    ),

    /** Columns in use → the places left to the other bands, once a box is down to one column. */
    leftToOtherBands: table(512, (columns) => {
      const taken = THREE.map((box) =>
        isSingle(third(columns, box)) ? columns & (7 << (3 * box)) : 0,
      );
      return WHOLE_BAND & ~(union(taken) * IN_EVERY_ROW);
    }),

    /** A row's 9 places → the same if there is just one, or else none. */
    lonePlace: table(512, (row) => (isSingle(row) ? row : 0)),

    /** A place → the band without the rest of its row. The layouts then clear its box. */
    claimRow: table(27, (place) => (WHOLE_BAND & ~(511 << (place - (place % 9)))) | (1 << place)),

    /** A place → its row and box. */
    rowAndBox: table(27, (place) => {
      const box = 7 << ((place % 9) - (place % 3));
      return (511 << (place - (place % 9))) | (box * IN_EVERY_ROW);
    }),

    /** A place → its column. */
    column: table(27, (place) => IN_EVERY_ROW << (place % 9)),
  };
}
