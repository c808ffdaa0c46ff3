import type { TechniqueId } from "@/lib/sudoku/technique";
import { phrase, type Phrase, say } from "@/lib/words/words";

interface Lesson {
  readonly idea: Phrase;
  readonly tip: Phrase;
}

const LESSONS: Readonly<Record<TechniqueId, Lesson>> = {
  "full-house": {
    idea: phrase(
      "A row, a column or a box holds each digit once. So when it has just one empty square, that square takes the digit that is missing.",
    ),
    tip: phrase("Look for a row, column or box that is nearly full, and count through 1 to 9."),
  },
  "hidden-single-box": {
    idea: phrase(
      "Every box needs every digit. A digit elsewhere in a row or a column bars that line inside the box. When just one square is left open, the digit goes there.",
    ),
    tip: phrase(
      "Pick a digit that is already common, and follow its rows and columns into a box that lacks it.",
    ),
  },
  "hidden-single-line": {
    idea: phrase(
      "A row or a column needs every digit too. If all its empty squares but one already see a digit, that one has to take it.",
    ),
    tip: phrase("Pick a line with few gaps, name a digit that it lacks, and try it in each gap."),
  },
  "naked-single": {
    idea: phrase(
      "A square sees twenty others, in its row, its column and its box. If they show eight different digits between them, the square is the ninth.",
    ),
    tip: phrase("Look where a full row crosses a full column, and count through 1 to 9."),
  },
  pointing: {
    idea: phrase(
      "Sometimes all of a box’s places for a digit lie in one line. You don’t know which square gets it, but the line gets it inside that box. So it can go from the rest of the line.",
    ),
    tip: phrase("Take one digit at a time, and look for a box where its notes line up."),
  },
  claiming: {
    idea: phrase(
      "This is pointing the other way round. If all of a line’s places for a digit lie in one box, that box gets its digit from the line. So it can go from the rest of the box.",
    ),
    tip: phrase("Take one digit at a time, and look for a line where its notes keep to one box."),
  },
  "naked-pair": {
    idea: phrase(
      "Two squares in one row, column or box that can only be the same two digits will use both up, one way round or the other. No other square there can have either.",
    ),
    tip: phrase("Look for two squares with the same two notes."),
  },
  "hidden-pair": {
    idea: phrase(
      "If two digits fit in only the same two squares of a row, column or box, those squares are spoken for. Any other notes in them can go.",
    ),
    tip: phrase(
      "In each line or box, find the digits that have just two places, and see whether any share them.",
    ),
  },
  "naked-triple": {
    idea: phrase(
      "Three squares in one row, column or box with only three digits between them use those digits up. Not every square needs all three: 12, 23 and 13 make a triple.",
    ),
    tip: phrase("Look among squares with two or three notes."),
  },
  "hidden-triple": {
    idea: phrase(
      "If three digits fit in only three squares of a row, column or box, they fill those squares. Any other notes there can go.",
    ),
    tip: phrase("In a line or box with many gaps, find the digits that have at most three places."),
  },
  "x-wing": {
    idea: phrase(
      "Say that two rows each have just two places for a digit, in the same two columns. The digit takes opposite corners of that rectangle, so both columns get theirs. It can go from the rest of them. Rows and columns can swap roles.",
    ),
    tip: phrase("Take one digit, and compare the lines in which it has two places."),
  },
  swordfish: {
    idea: phrase(
      "This is an X-wing with three lines. If three rows have all their places for a digit within three columns, those columns get it from those rows. A row may use just two of the three.",
    ),
    tip: phrase("Take one digit, and compare the lines in which it has two or three places."),
  },
  skyscraper: {
    idea: phrase(
      "Two parallel lines each have two places for a digit, and one end of each is level with the other. Those two ends can’t both hold it, so one of the far ends does. A square that sees both far ends can’t.",
    ),
    tip: phrase("Look for an X-wing with one corner out of line."),
  },
  "two-string-kite": {
    idea: phrase(
      "A row and a column each have two places for a digit, and one end of each is in the same box. Those ends can’t both hold it, so one of the far ends does. The square that sees both far ends can’t.",
    ),
    tip: phrase(
      "Take one digit, and look for a row and a column of two places that meet in a box.",
    ),
  },
  "xy-wing": {
    idea: phrase(
      "A pivot square is X or Y. It sees one square that is X or Z, and another that is Y or Z. Whichever the pivot is, one of those two becomes Z. A square that sees both can’t be Z.",
    ),
    tip: phrase("Look at squares with two notes, for three that use only three digits."),
  },
  "xyz-wing": {
    idea: phrase(
      "This is an XY-wing whose pivot may be Z as well. One of the three squares is Z, so Z can go from a square that sees all three.",
    ),
    tip: phrase("Look for a square with three notes that sees two squares with two of them each."),
  },
  "unique-rectangle": {
    idea: phrase(
      "Four squares in two rows, two columns and two boxes can’t all be the same two digits: they could swap, and a proper puzzle has one solution. So a corner with another note has to break the pattern.",
    ),
    tip: phrase("Look for a naked pair whose digits appear again in a parallel line."),
  },
  "naked-quad": {
    idea: phrase(
      "Four squares in one row, column or box with only four digits between them use those digits up. No other square there can have them.",
    ),
    tip: phrase(
      "In a line or box with eight or nine gaps, look among the squares with fewest notes.",
    ),
  },
  jellyfish: {
    idea: phrase(
      "This is an X-wing with four lines. If four rows have all their places for a digit within four columns, it can go from the rest of those columns.",
    ),
    tip: phrase("Take a digit that is hardly placed yet, and compare its sparsest lines."),
  },
  "hidden-quad": {
    idea: phrase(
      "If four digits fit in only four squares of a row, column or box, they fill those squares. Any other notes there can go.",
    ),
    tip: phrase("It is only ever needed in a line or box that is quite empty."),
  },
  "w-wing": {
    idea: phrase(
      "Two squares apart are each X or Y. If both were X, some line or box would have no place left for an X. So one of them is Y, and a square that sees both can’t be.",
    ),
    tip: phrase(
      "Find two squares with the same two notes, then a line or box whose two places for one of those digits see one each.",
    ),
  },
  "bug-plus-one": {
    idea: phrase(
      "If every empty square had two notes, and every digit two places in each line or box, the puzzle would have two solutions or none. When one square with three notes is all that prevents it, that square takes the digit that would be left over.",
    ),
    tip: phrase(
      "In the one square with three notes, find the digit that has three places in its row.",
    ),
  },
  "empty-rectangle": {
    idea: phrase(
      "A box’s places for a digit all lie in one row and one column. Elsewhere a line has just two places for it, one of them in line with that row. Either the other place has the digit, or the box’s column does. The square that sees both can’t.",
    ),
    tip: phrase("Take one digit, and look for a box where its notes make an L, a T or a cross."),
  },
  "finned-x-wing": {
    idea: phrase(
      "This would be an X-wing but for a place or two too many in one box, the fin. Either the fin has the digit, or the X-wing holds. So only those of its eliminations that also see the fin can be made.",
    ),
    tip: phrase("Look for a near miss of an X-wing, and then inside the fin’s box."),
  },
  "hidden-rectangle": {
    idea: phrase(
      "One corner of a rectangle is down to X and Y. In the opposite corner’s row and column, X fits only in the rectangle. A Y in that corner would force the four squares into a pattern that can swap. So it can go.",
    ),
    tip: phrase("From a square with two notes, look for three more corners that hold both."),
  },
  "incomplete-rectangle": {
    idea: phrase(
      "A unique rectangle still works after a corner has lost one of the two digits. Swapping the four would break no rule of the puzzle, whatever your notes say. So the pattern must be broken in the same ways.",
    ),
    tip: phrase("Look for a unique rectangle with a note missing."),
  },
  "finned-swordfish": {
    idea: phrase(
      "This is a swordfish with extra places in one box. Either that fin has the digit, or the swordfish holds. What both rule out can go.",
    ),
    tip: phrase("Look for three lines that nearly keep to three crossing lines."),
  },
  "finned-jellyfish": {
    idea: phrase(
      "This is a jellyfish with extra places in one box. Either that fin has the digit, or the jellyfish holds. What both rule out can go.",
    ),
    tip: phrase("Look for four lines that nearly keep to four crossing lines."),
  },
  "x-chain": {
    idea: phrase(
      "Two places are strongly linked when a line or box has no third: if one is false, the other is true. Any two that see each other are weakly linked: if one is true, the other is false. Follow one digit through strong and weak links in turn, from a strong one to a strong one. One of the two ends is true.",
    ),
    tip: phrase(
      "Tint a digit’s places in two colours as you go, and look for a square that sees both ends.",
    ),
  },
  "xy-chain": {
    idea: phrase(
      "In a square with two notes, if one is false the other is true. That rules a digit out of the next such square, and so on. If the chain starts and ends on the same digit, one of its ends has it.",
    ),
    tip: phrase("Start in a square with two notes, suppose one of them false, and follow on."),
  },
  "discontinuous-loop": {
    idea: phrase(
      "Sometimes a chain comes back to where it began. Supposing a note false leads, link by link, to its being true. So it is true.",
    ),
    tip: phrase(
      "Start from a note that has two strong links, leave by one, and try to return by the other.",
    ),
  },
  "alternating-chain": {
    idea: phrase(
      "A chain may use any strong link, in a line or box or in a square, and may change digit as it goes. Strong and weak links still take turns, so one of its ends is true. Whatever contradicts both ends can go.",
    ),
    tip: phrase(
      "Suppose a note false, and follow on until you reach one that shares a rival with it.",
    ),
  },
  "grouped-chain": {
    idea: phrase(
      "Two or three places for a digit, in one box and one line, can act as a single link in a chain. If the digit is somewhere among them, it is nowhere else in that box or line.",
    ),
    tip: phrase(
      "Where a chain is stopped by a line or box with three places, see whether two of them make a group.",
    ),
  },
  "als-xz": {
    idea: phrase(
      "An almost locked set is some squares in one line or box with one digit more than there are squares. If it loses any digit, it uses up all the rest. When two such sets can’t both have X, one of them does lose it. So a digit Z that both hold is in one of them.",
    ),
    tip: phrase(
      "Start with a square of two notes, which is the smallest such set, and look for another set that it sees.",
    ),
  },
  "als-xy-wing": {
    idea: phrase(
      "This is an XY-wing made of almost locked sets. The pivot has X or Y, which takes a digit from one wing or the other. That wing then uses up its other digits, so one of the wings has the Z.",
    ),
    tip: phrase(
      "Look for a near miss of an XY-wing, where a second square would make up the difference.",
    ),
  },
  "forcing-chain": {
    idea: phrase(
      "When no pattern helps, suppose that a note is true, and follow the singles that come of it. If a square is left with no digit, or a line or box with no place for one, the note was false.",
    ),
    tip: phrase("Try a note in a square that has only two, and keep track with colours."),
  },
  "last-in-cage": {
    idea: phrase(
      "In a killer, the digits in a dashed cage add up to the number in its corner. So when a cage has one empty square, that square takes what is missing from the sum.",
    ),
    tip: phrase("Each time you write a digit, look at its cage."),
  },
  "cage-combinations": {
    idea: phrase(
      "No digit repeats in a cage, so a sum can be made in only a few ways. Two squares that make 4 are 1 and 3. A note that is in none of the ways can go.",
    ),
    tip: phrase("Start with small cages whose sums are very low or very high."),
  },
  "needed-digit": {
    idea: phrase(
      "Some digits are in every way of making a sum: three squares that make 8 always have a 1. A square that sees all the cage’s places for that digit can’t have it.",
    ),
    tip: phrase("List a cage’s combinations, and look for a digit that they all share."),
  },
  "innies-and-outies": {
    idea: phrase(
      "Every row, column and box adds up to 45. If its cages cover all but one square, that innie makes up the difference. If they spill over by one square, that outie is what they have too much.",
    ),
    tip: phrase("Look for a box, or a few lines together, whose edge the cages nearly follow."),
  },
  leftovers: {
    idea: phrase(
      "In a jigsaw, three rows hold the same digits as three regions. Where the two nearly match, the squares that only the rows have hold the same digits as the squares that only the regions have.",
    ),
    tip: phrase(
      "Draw a straight line across the grid, and look at what sticks over it from each side.",
    ),
  },
};

/** Each chapter runs from this technique up to the next chapter's. */
export const CHAPTERS: readonly (readonly [title: Phrase, first: TechniqueId])[] = [
  [phrase("Singles"), "full-house"],
  [phrase("With notes"), "pointing"],
  [phrase("Fish and wings"), "x-wing"],
  [phrase("Fins and rectangles"), "empty-rectangle"],
  [phrase("Chains"), "x-chain"],
  [phrase("Killer and jigsaw"), "last-in-cage"],
];

/** The server puts a lesson in words, so that no page loads the others. */
export interface LessonText {
  readonly idea: string;
  readonly tip: string;
}

export const lessonOn = (id: TechniqueId): LessonText => ({
  idea: say(LESSONS[id].idea),
  tip: say(LESSONS[id].tip),
});
