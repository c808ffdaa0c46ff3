import type { TechniqueId } from "@/lib/sudoku/technique";

export interface LessonText {
  readonly idea: string;
  readonly tip: string;
}

export const LESSONS: Readonly<Record<TechniqueId, LessonText>> = {
  "full-house": {
    idea: "A row, a column or a box holds each digit once. So when it has just one empty cell, that cell takes the digit that is missing.",
    tip: "Look for a house that is nearly full, and count through 1 to 9.",
  },
  "hidden-single-box": {
    idea: "Every box needs every digit. A digit elsewhere in a row or a column bars that line inside the box. When just one cell is left open, the digit goes there.",
    tip: "Pick a digit that is already common, and follow its rows and columns into a box that lacks it.",
  },
  "hidden-single-line": {
    idea: "A row or a column needs every digit too. If all its empty cells but one already see a digit, that one has to take it.",
    tip: "Pick a line with few gaps, name a digit that it lacks, and try it in each gap.",
  },
  "naked-single": {
    idea: "A cell sees twenty others, in its row, its column and its box. If they show eight different digits between them, the cell is the ninth.",
    tip: "Look where a full row crosses a full column, and count through 1 to 9.",
  },
  pointing: {
    idea: "Sometimes all of a box’s places for a digit lie in one line. You don’t know which cell gets it, but the line gets it inside that box. So it can go from the rest of the line.",
    tip: "Take one digit at a time, and look for a box where its marks line up.",
  },
  claiming: {
    idea: "This is pointing the other way round. If all of a line’s places for a digit lie in one box, that box gets its digit from the line. So it can go from the rest of the box.",
    tip: "Take one digit at a time, and look for a line where its marks keep to one box.",
  },
  "naked-pair": {
    idea: "Two cells of a house that can only be the same two digits will use both up, one way round or the other. No other cell of that house can have either.",
    tip: "Look for two cells with the same two marks.",
  },
  "hidden-pair": {
    idea: "If two digits fit in only the same two cells of a house, those cells are spoken for. Any other marks in them can go.",
    tip: "In each house, find the digits that have just two places, and see whether any share them.",
  },
  "naked-triple": {
    idea: "Three cells of a house with only three digits between them use those digits up. Not every cell needs all three: 12, 23 and 13 make a triple.",
    tip: "Look among cells with two or three marks.",
  },
  "hidden-triple": {
    idea: "If three digits fit in only three cells of a house, they fill those cells. Any other marks there can go.",
    tip: "In a house with many gaps, find the digits that have at most three places.",
  },
  "x-wing": {
    idea: "Say that two rows each have just two places for a digit, in the same two columns. The digit takes opposite corners of that rectangle, so both columns get theirs. It can go from the rest of them. Rows and columns can swap roles.",
    tip: "Take one digit, and compare the lines in which it has two places.",
  },
  swordfish: {
    idea: "This is an X-wing with three lines. If three rows have all their places for a digit within three columns, those columns get it from those rows. A row may use just two of the three.",
    tip: "Take one digit, and compare the lines in which it has two or three places.",
  },
  skyscraper: {
    idea: "Two parallel lines each have two places for a digit, and one end of each is level with the other. Those two ends can’t both hold it, so one of the far ends does. A cell that sees both far ends can’t.",
    tip: "Look for an X-wing with one corner out of line.",
  },
  "two-string-kite": {
    idea: "A row and a column each have two places for a digit, and one end of each is in the same box. Those ends can’t both hold it, so one of the far ends does. The cell that sees both far ends can’t.",
    tip: "Take one digit, and look for a row and a column of two places that meet in a box.",
  },
  "xy-wing": {
    idea: "A pivot cell is X or Y. It sees one cell that is X or Z, and another that is Y or Z. Whichever the pivot is, one of those two becomes Z. A cell that sees both can’t be Z.",
    tip: "Look at cells with two marks, for three that use only three digits.",
  },
  "xyz-wing": {
    idea: "This is an XY-wing whose pivot may be Z as well. One of the three cells is Z, so Z can go from a cell that sees all three.",
    tip: "Look for a cell with three marks that sees two cells with two of them each.",
  },
  "unique-rectangle": {
    idea: "Four cells in two rows, two columns and two boxes can’t all be the same two digits: they could swap, and a proper puzzle has one solution. So a corner with another mark has to break the pattern.",
    tip: "Look for a naked pair whose digits appear again in a parallel line.",
  },
  "naked-quad": {
    idea: "Four cells of a house with only four digits between them use those digits up. No other cell of the house can have them.",
    tip: "In a house with eight or nine gaps, look among the cells with fewest marks.",
  },
  jellyfish: {
    idea: "This is an X-wing with four lines. If four rows have all their places for a digit within four columns, it can go from the rest of those columns.",
    tip: "Take a digit that is hardly placed yet, and compare its sparsest lines.",
  },
  "hidden-quad": {
    idea: "If four digits fit in only four cells of a house, they fill those cells. Any other marks there can go.",
    tip: "It is only ever needed in a house that is quite empty.",
  },
  "w-wing": {
    idea: "Two cells apart are each X or Y. If both were X, some house would have no place left for an X. So one of them is Y, and a cell that sees both can’t be.",
    tip: "Find two cells with the same two marks, then a house whose two places for one of those digits see one each.",
  },
  "bug-plus-one": {
    idea: "If every empty cell had two marks, and every digit two places in each house, the puzzle would have two solutions or none. When one cell with three marks is all that prevents it, that cell takes the digit that would be left over.",
    tip: "In the one cell with three marks, find the digit that has three places in its row.",
  },
  "empty-rectangle": {
    idea: "A box’s places for a digit all lie in one row and one column. Elsewhere a line has just two places for it, one of them in line with that row. Either the other place has the digit, or the box’s column does. The cell that sees both can’t.",
    tip: "Take one digit, and look for a box where its marks make an L, a T or a cross.",
  },
  "finned-x-wing": {
    idea: "This would be an X-wing but for a place or two too many in one box, the fin. Either the fin has the digit, or the X-wing holds. So only those of its eliminations that also see the fin can be made.",
    tip: "Look for a near miss of an X-wing, and then inside the fin’s box.",
  },
  "hidden-rectangle": {
    idea: "One corner of a rectangle is down to X and Y. In the opposite corner’s row and column, X fits only in the rectangle. A Y in that corner would force the four cells into a pattern that can swap. So it can go.",
    tip: "From a cell with two marks, look for three more corners that hold both.",
  },
  "incomplete-rectangle": {
    idea: "A unique rectangle still works after a corner has lost one of the two digits. Swapping the four would break no rule of the puzzle, whatever your marks say. So the pattern must be broken in the same ways.",
    tip: "Look for a unique rectangle with a mark missing.",
  },
  "finned-swordfish": {
    idea: "This is a swordfish with extra places in one box. Either that fin has the digit, or the swordfish holds. What both rule out can go.",
    tip: "Look for three lines that nearly keep to three crossing lines.",
  },
  "finned-jellyfish": {
    idea: "This is a jellyfish with extra places in one box. Either that fin has the digit, or the jellyfish holds. What both rule out can go.",
    tip: "Look for four lines that nearly keep to four crossing lines.",
  },
  "x-chain": {
    idea: "Two places are strongly linked when a house has no third: if one is false, the other is true. Any two that see each other are weakly linked: if one is true, the other is false. Follow one digit through strong and weak links in turn, from a strong one to a strong one. One of the two ends is true.",
    tip: "Tint a digit’s places in two colours as you go, and look for a cell that sees both ends.",
  },
  "xy-chain": {
    idea: "In a cell with two marks, if one is false the other is true. That rules a digit out of the next such cell, and so on. If the chain starts and ends on the same digit, one of its ends has it.",
    tip: "Start in a cell with two marks, suppose one of them false, and follow on.",
  },
  "discontinuous-loop": {
    idea: "Sometimes a chain comes back to where it began. Supposing a candidate false leads, link by link, to its being true. So it is true.",
    tip: "Start from a mark that has two strong links, leave by one, and try to return by the other.",
  },
  "alternating-chain": {
    idea: "A chain may use any strong link, in a house or in a cell, and may change digit as it goes. Strong and weak links still take turns, so one of its ends is true. Whatever contradicts both ends can go.",
    tip: "Suppose a mark false, and follow on until you reach one that shares a rival with it.",
  },
  "grouped-chain": {
    idea: "Two or three places for a digit, in one box and one line, can act as a single link in a chain. If the digit is somewhere among them, it is nowhere else in that box or line.",
    tip: "Where a chain is stopped by a house with three places, see whether two of them make a group.",
  },
  "als-xz": {
    idea: "An almost locked set is some cells of a house with one digit more than there are cells. If it loses any digit, it uses up all the rest. When two such sets can’t both have X, one of them does lose it. So a digit Z that both hold is in one of them.",
    tip: "Start with a cell of two marks, which is the smallest such set, and look for another set that it sees.",
  },
  "als-xy-wing": {
    idea: "This is an XY-wing made of almost locked sets. The pivot has X or Y, which takes a digit from one wing or the other. That wing then uses up its other digits, so one of the wings has the Z.",
    tip: "Look for a near miss of an XY-wing, where a second cell would make up the difference.",
  },
  "forcing-chain": {
    idea: "When no pattern helps, suppose that a candidate is true, and follow the singles that come of it. If a cell is left with no digit, or a house with no place for one, the candidate was false.",
    tip: "Try a mark in a cell that has only two, and keep track with colours.",
  },
};

/** Each chapter runs from this technique up to the next chapter's. */
export const CHAPTERS: readonly (readonly [title: string, first: TechniqueId])[] = [
  ["Singles", "full-house"],
  ["With marks", "pointing"],
  ["Fish and wings", "x-wing"],
  ["Fins and rectangles", "empty-rectangle"],
  ["Chains", "x-chain"],
];
