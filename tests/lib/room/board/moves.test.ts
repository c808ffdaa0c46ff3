import fc from "fast-check";
import { expect, test } from "vitest";
import { apply } from "@/lib/room/apply";
import { blankBoard } from "@/lib/room/board/board";
import type { Command } from "@/lib/room/commands";
import { decide } from "@/lib/room/decide";
import type { EventBody } from "@/lib/room/events";
import { boardOf, emptyRoom } from "@/lib/room/room";
import { arePeers, CELLS } from "@/lib/sudoku/classic";
import { digitsOf } from "@/lib/sudoku/digit-set";
import { shapeFor } from "@/lib/sudoku/shape";
import { mistakesOn } from "@/server/engine/referee";
import { HARD } from "../../../support/puzzles";

const OPEN = CELLS.filter((cell) => HARD.givens[cell] === 0);
const [A, B, C] = OPEN;

function coop() {
  let room = emptyRoom("coop");
  const record = (events: readonly EventBody[]) =>
    events.forEach((event) => (room = apply(room, { ...event, seq: room.seq + 1, at: 0 })));
  record([
    { type: "round", round: 1, seed: "s", difficulty: "hard", givens: HARD.givens },
    { type: "start", startsAt: 0, ranked: false },
  ]);
  record(
    ["ann", "bob"].map((member, index) => ({
      type: "joined",
      member,

      seat: index + 1,
      role: "player",
      watching: false,
    })),
  );
  const as = (player: string) => (command: Command) => {
    const decision = decide(room, command, {
      player,
      now: 0,
      madeAt: 0,
      isRanked: () => false,
      mistakesOn: (board) => mistakesOn(room, board),
      randomName: () => "Calm Otter",
    });
    if (decision.ok) record(decision.events);
    return decision.ok ? "ok" : decision.refusal;
  };
  return { ann: as("ann"), bob: as("bob"), board: () => ({ ...boardOf(room, "ann"), moves: 0 }) };
}

const cell = fc.nat(17);
const digit = fc.integer({ min: 1, max: 9 });
const cells = fc.array(cell, { minLength: 1, maxLength: 4 });
const gesture = fc.oneof(
  fc.record({ type: fc.constant("set"), cell, digit: fc.nat(9), tidy: fc.boolean() }),
  fc.record({
    type: fc.constant("mark"),
    cells,
    digit,
    layer: fc.constantFrom("corner", "centre", "struck"),
    on: fc.boolean(),
  }),
  fc.record({ type: fc.constant("erase"), cells }),
  fc.record({ type: fc.constantFrom("restart", "rewind") }),
) as fc.Arbitrary<Command>;

test("one undo reverses one gesture with all its side effects, and redo brings it back", () => {
  fc.assert(
    fc.property(fc.array(gesture, { maxLength: 40, size: "max" }), (gestures) => {
      const { ann, board } = coop();
      const boards = [board()];
      for (const each of gestures) {
        ann(each);
        if (JSON.stringify(board()) !== JSON.stringify(boards.at(-1))) boards.push(board());
      }
      for (const before of boards.toReversed().slice(1))
        expect((ann({ type: "undo" }), board())).toEqual(before);
      for (const after of boards.slice(1)) expect((ann({ type: "redo" }), board())).toEqual(after);
    }),
  );
});

test("no route changes a given", () => {
  const anything = fc.oneof(gesture, fc.constantFrom<Command>({ type: "undo" }, { type: "redo" }));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.boolean(), anything), { maxLength: 60, size: "max" }),
      (moves) => {
        const { ann, bob, board } = coop();
        for (const [isAnn, move] of moves) (isAnn ? ann : bob)(move);
        const { entry, corner, centre } = board();
        expect(
          CELLS.filter(
            (each) => HARD.givens[each] !== 0 && entry[each] + corner[each] + centre[each] > 0,
          ),
        ).toEqual([]);
      },
    ),
  );
  expect(coop().ann({ type: "set", cell: HARD.givens.findIndex(Boolean), digit: 0 })).toBe("given");
});

test("a digit clears its mark from its peers if asked, unless it conflicts", () => {
  const marked = (digit: number, tidy: boolean) => {
    const { ann, board } = coop();
    ann({ type: "mark", cells: OPEN, layer: "corner", digit, on: true });
    ann({ type: "set", cell: A, digit, tidy });
    return OPEN.filter((each) => board().corner[each] !== 0);
  };
  expect(marked(HARD.solution[A], true)).toEqual(OPEN.filter((each) => !arePeers(A, each)));
  expect(marked(HARD.solution[A], false)).toEqual(OPEN);
  expect(marked(HARD.givens.find(Boolean) ?? 0, true)).toEqual(OPEN);
});

test("undo reverses only my own move, and never a friend's later one", () => {
  const { ann, bob, board } = coop();
  ann({ type: "set", cell: A, digit: 1 });
  ann({ type: "set", cell: B, digit: 2 });
  ann({ type: "mark", cells: [C], layer: "centre", digit: 3, on: true });
  bob({ type: "set", cell: B, digit: 5 });
  bob({ type: "mark", cells: [C], layer: "centre", digit: 4, on: true });
  for (let n = 0; n < 4; n++) ann({ type: "undo" });
  expect([board().entry[A], board().entry[B], digitsOf(board().centre[C])]).toEqual([0, 5, [4]]);
});

test("clearing a shared board can be undone, with each digit its author's again", () => {
  const { ann, bob, board } = coop();
  bob({ type: "set", cell: A, digit: 1 });
  const before = board();
  ann({ type: "restart" });
  expect(board()).toEqual(blankBoard(shapeFor()));
  ann({ type: "undo" });
  expect(board()).toEqual(before);
});

test("a move made before seeing a friend's digit does not replace it", () => {
  const { ann, bob, board } = coop();
  bob({ type: "set", cell: A, digit: 1 });
  expect([
    ann({ type: "set", cell: A, digit: 2, over: 0 }),
    ann({ type: "erase", cells: [A], over: [0] }),
  ]).toEqual(["overtaken", "overtaken"]);
  expect([ann({ type: "set", cell: A, digit: 2, over: 1 }), board().entry[A]]).toEqual(["ok", 2]);
});

test("going back to the first mistake takes back what was built on it", () => {
  const { ann, board } = coop();
  ann({ type: "set", cell: A, digit: HARD.solution[A] });
  const before = board();
  ann({ type: "set", cell: B, digit: HARD.solution[A] });
  ann({ type: "set", cell: C, digit: HARD.solution[C] });
  ann({ type: "rewind" });
  expect(board()).toEqual(before);
});

test("a board takes 20,000 moves, and can then be restarted or left behind", () => {
  const { ann, bob } = coop();
  expect(bob({ type: "end" })).toBe("not-host");
  const spend = () =>
    Array.from({ length: 20_001 }, (_, n) => ann({ type: "set", cell: A, digit: n % 10 }));
  const outcomes = spend();
  expect([outcomes.indexOf("board-limit"), outcomes.lastIndexOf("ok")]).toEqual([20_000, 19_999]);
  expect([ann({ type: "restart" }), spend().indexOf("board-limit")]).toEqual(["ok", 19_999]);
  expect([bob({ type: "end" }), bob({ type: "rematch" })]).toEqual(["ok", "ok"]);
});
