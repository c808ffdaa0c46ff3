import { digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { type Phrase, phrase } from "../../words/words";
import type { Names } from "../names";
import { candidatesIn, placesIn, type Position, shapeIn, type Step } from "../position";
import { cellsIn, intersection, intersects, isSubset } from "./helpers/cell-set";
import { eitherEnd, followChain } from "./helpers/chain-words";
import { createGroupFactory, type Group, membersOf } from "./helpers/groups";

/* Chains whose nodes may be groups. They are not in `chains.ts`, because seeds depend on that file. */

interface Node extends Group {
  readonly index: number;
  readonly strong: Node[];
  readonly weak: Node[];
}

const isOneCell = (a: Group, b: Group): boolean =>
  a.cells.length === 1 && b.cells.length === 1 && a.cells[0] === b.cells[0];

/** The ways to cut a house's places in two, each part lying in one box and one line. */
function halvesOf(places: readonly Cell[], isBox: boolean, shape: Shape): Cell[][][] {
  const inOne = (cells: readonly Cell[], kind: number): boolean =>
    cells.every((cell) => shape.housesOf[cell][kind] === shape.housesOf[cells[0]][kind]);
  const kinds = isBox ? [0, 1] : [2];
  return kinds.flatMap((kind) =>
    [...new Set(places.map((cell) => shape.housesOf[cell][kind]))].flatMap((house) => {
      const inside = places.filter((cell) => shape.housesOf[cell][kind] === house);
      const rest = places.filter((cell) => !inside.includes(cell));
      return rest.length > 0 && kinds.some((other) => inOne(rest, other)) ? [[inside, rest]] : [];
    }),
  );
}

function nodesOf(position: Position, hasGroups: boolean): Node[] {
  const shape = shapeIn(position);
  const groupOf = createGroupFactory(position);
  const known = new Map<string, Node>();
  function nodeOf(digit: Digit, cells: readonly Cell[]): Node {
    const key = `${digit} ${cells.join()}`;
    const node = known.get(key) ?? {
      ...groupOf(digit, cells),
      index: known.size,
      strong: [],
      weak: [],
    };
    known.set(key, node);
    return node;
  }
  function link(a: Node, b: Node): void {
    if (a.strong.includes(b)) return;
    a.strong.push(b);
    b.strong.push(a);
  }
  for (const cell of shape.cells.filter((each) => sizeOf(position.candidates[each]) === 2)) {
    const [first, second] = digitsOf(position.candidates[cell]);
    link(nodeOf(first, [cell]), nodeOf(second, [cell]));
  }
  for (const digit of shape.digits) {
    for (const house of shape.houses) {
      const places = placesIn(position, house, digit);
      if (places.length === 2) link(nodeOf(digit, [places[0]]), nodeOf(digit, [places[1]]));
      else if (hasGroups && places.length > 2)
        for (const [a, b] of halvesOf(places, shape.boxes.includes(house), shape))
          link(nodeOf(digit, a), nodeOf(digit, b));
    }
  }
  const nodes = [...known.values()];
  for (const a of nodes)
    for (const b of nodes)
      if (a.digit === b.digit ? isSubset(b.set, a.rivals) : isOneCell(a, b)) a.weak.push(b);
  return nodes;
}

/** For every pair of ends that `isWanted`, the shortest chain between them; the shortest of all first. */
function chainsAmong(
  nodes: readonly Node[],
  isWanted: (start: Node, end: Node) => boolean,
): Node[][] {
  const chains: Node[][] = [];
  for (const start of nodes) {
    // Assuming that the start is false: for each node that becomes true or false, the node that
    // caused it.
    const trueBy = new Array<Node | undefined>(nodes.length);
    const falseBy = new Array<Node | undefined>(nodes.length);
    function chainTo(end: Node): Node[] {
      const off = trueBy[end.index] ?? start;
      return off === start ? [start, end] : [...chainTo(falseBy[off.index] ?? start), off, end];
    }
    const ruledOut = [start];
    for (const off of ruledOut) {
      for (const on of off.strong) {
        if (trueBy[on.index]) continue;
        trueBy[on.index] = off;
        if (off !== start && isWanted(start, on)) chains.push(chainTo(on));
        for (const next of on.weak) {
          if (next === start || falseBy[next.index]) continue;
          falseBy[next.index] = on;
          ruledOut.push(next);
        }
      }
    }
  }
  return chains.sort((a, b) => a.length - b.length);
}

function stepOf(
  chain: readonly Group[],
  ending: (name: Names) => Phrase,
): Pick<Step, "pattern" | "links" | "houses" | "reason"> {
  return {
    pattern: chain.flatMap(membersOf),
    links: chain.slice(1).map((to, index) => ({
      from: membersOf(chain[index])[0],
      to: membersOf(to)[0],
      strong: index % 2 === 0,
    })),
    houses: [],
    reason: (name) => [...followChain(chain, name), ending(name)],
  };
}

/** A chain that comes back to its start: if that candidate were false, it would be true. */
export function* discontinuousLoop(position: Position): Iterable<Step> {
  for (const chain of chainsAmong(nodesOf(position, false), (start, end) => start === end))
    yield {
      ...stepOf(chain, () => phrase("That is where we began, so it can't be otherwise.")),
      place: membersOf(chain[0])[0],
      eliminate: [],
    };
}

function contradictsBoth(position: Position, a: Group, b: Group): Candidate[] {
  const ownCell = (group: Group): Cell[] => (group.cells.length === 1 ? [...group.cells] : []);
  if (a === b)
    return [
      ...membersOf({ ...a, cells: cellsIn(a.rivals) }),
      ...candidatesIn(position, ownCell(a), ~only(a.digit)),
    ];
  if (a.digit === b.digit)
    return intersects(a.rivals, b.rivals)
      ? membersOf({ ...a, cells: cellsIn(intersection(a.rivals, b.rivals)) })
      : [];
  if (isOneCell(a, b)) return candidatesIn(position, a.cells, ~(only(a.digit) | only(b.digit)));
  const crossed = (one: Group, other: Group): Candidate[] =>
    one.cells.length === 1 && intersects(one.set, other.rivals)
      ? [{ cell: one.cells[0], digit: other.digit }]
      : [];
  return [...crossed(a, b), ...crossed(b, a)];
}

export function* groupedChain(position: Position): Iterable<Step> {
  const isWanted = (start: Node, end: Node): boolean =>
    start.index <= end.index && contradictsBoth(position, start, end).length > 0;
  for (const chain of chainsAmong(nodesOf(position, true), isWanted)) {
    if (chain.every(({ cells }) => cells.length === 1)) continue;
    const [start, end] = [chain[0], chain[chain.length - 1]];
    const ending = (name: Names): Phrase =>
      start === end
        ? phrase("So the {digit} is in {cells} in any case.", {
            digit: start.digit,
            cells: name.cells(start.cells, "or"),
          })
        : eitherEnd(chain, name);
    yield { ...stepOf(chain, ending), eliminate: contradictsBoth(position, start, end) };
  }
}
