import { ALL_DIGITS, only, sizeOf } from "../../sudoku/digit-set";
import type { Candidate } from "../../sudoku/grid";
import type { Phrase } from "../../words/words";
import type { Names } from "../names";
import {
  candidatesIn,
  type Finder,
  type Position,
  seenByAll,
  shapeIn,
  type Step,
} from "../position";
import { eitherEnd, followChain } from "./helpers/chain-words";
import { strongLinks } from "./helpers/strong-links";

/*
 * A chain alternates strong links (one of the two is true) and weak links (not both), and begins
 * and ends with a strong one. So one of its ends is true, and whatever contradicts both goes. The
 * kinds of chain differ only in the links that they may use.
 */
interface Allowed {
  readonly strongInHouse: boolean;
  readonly strongInCell: boolean;
  readonly weakInCell: boolean;
}

/** A candidate as an index. */
type Node = number;
const nodeOf = ({ cell, digit }: Candidate): Node => 9 * cell + digit - 1;
const candidateAt = (node: Node): Candidate => ({
  cell: Math.floor(node / 9),
  digit: (node % 9) + 1,
});

/** A chain from its last node back to its first. */
interface Trail {
  readonly node: Node;
  readonly back: Trail | null;
}

function linksOf(position: Position, allowed: Allowed): { strong: Node[][]; weak: Node[][] } {
  const shape = shapeIn(position);
  const strong = Array.from({ length: 9 * shape.cells.length }, (): Node[] => []);
  const weak = strong.map((): Node[] => []);
  const all = candidatesIn(position, shape.cells, ALL_DIGITS);
  const cellMates = ({ cell, digit }: Candidate): Node[] =>
    candidatesIn(position, [cell], ~only(digit)).map(nodeOf);
  for (const digit of allowed.strongInHouse ? shape.digits : []) {
    for (const { from, to } of strongLinks(position, shape.houses, digit)) {
      strong[nodeOf({ cell: from, digit })].push(nodeOf({ cell: to, digit }));
    }
  }
  for (const candidate of allowed.strongInCell ? all : []) {
    if (sizeOf(position.candidates[candidate.cell]) === 2)
      strong[nodeOf(candidate)].push(...cellMates(candidate));
  }
  // A weak link is of use only between nodes that a chain can go on from.
  for (const candidate of all.filter((each) => strong[nodeOf(each)].length > 0)) {
    const inPeers = candidatesIn(position, shape.peers[candidate.cell], only(candidate.digit)).map(
      nodeOf,
    );
    const rivals = allowed.weakInCell ? [...inPeers, ...cellMates(candidate)] : inPeers;
    weak[nodeOf(candidate)] = rivals.filter((node) => strong[node].length > 0);
  }
  return { strong, weak };
}

function contradictsBoth(position: Position, a: Candidate, b: Candidate): Candidate[] {
  const shape = shapeIn(position);
  if (a.cell === b.cell) return candidatesIn(position, [a.cell], ~(only(a.digit) | only(b.digit)));
  if (a.digit === b.digit) return seenByAll(position, [a.cell, b.cell], a.digit);
  if (!shape.arePeers(a.cell, b.cell)) return [];
  return [
    ...candidatesIn(position, [a.cell], only(b.digit)),
    ...candidatesIn(position, [b.cell], only(a.digit)),
  ];
}

function chainStep(trail: Trail, eliminate: readonly Candidate[]): Step {
  const pattern: Candidate[] = [];
  for (let at: Trail | null = trail; at; at = at.back) pattern.unshift(candidateAt(at.node));
  const reason = (name: Names): Phrase[] => {
    const chain = pattern.map(({ cell, digit }) => ({ cells: [cell], digit }));
    return [...followChain(chain, name), eitherEnd(chain, name)];
  };
  return { eliminate, pattern, linked: true, houses: [], reason };
}

/** Searches breadth first from every start at once, so that shorter chains come first. */
const chains = (allowed: Allowed): Finder =>
  function* (position) {
    const { strong, weak } = linksOf(position, allowed);
    const follow = (trails: Trail[], links: Node[][], seen: Set<Node>): Trail[] => {
      const next: Trail[] = [];
      for (const back of trails) {
        for (const node of links[back.node]) {
          if (!seen.has(node)) next.push({ node, back });
          seen.add(node);
        }
      }
      return next;
    };
    let searches = strong.flatMap((links, start) => {
      if (links.length === 0) return [];
      const [ruledOut, ruledIn] = [new Set([start]), new Set([start])];
      return [
        { start, ruledOut, ruledIn, ends: follow([{ node: start, back: null }], strong, ruledIn) },
      ];
    });
    while (searches.length > 0) {
      for (const search of searches) {
        search.ends = follow(follow(search.ends, weak, search.ruledOut), strong, search.ruledIn);
        for (const end of search.ends) {
          const eliminate = contradictsBoth(
            position,
            candidateAt(search.start),
            candidateAt(end.node),
          );
          if (eliminate.length > 0) yield chainStep(end, eliminate);
        }
      }
      searches = searches.filter(({ ends }) => ends.length > 0);
    }
  };

export const xChain = chains({ strongInHouse: true, strongInCell: false, weakInCell: false });
export const xyChain = chains({ strongInHouse: false, strongInCell: true, weakInCell: false });
export const alternatingChain = chains({
  strongInHouse: true,
  strongInCell: true,
  weakInCell: true,
});
