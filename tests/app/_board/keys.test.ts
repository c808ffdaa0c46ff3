import { expect, test } from "vitest";
import { gestureOf } from "@/app/_board/keys";

const press = (key: string, code: string, held = "") =>
  gestureOf({
    key,
    code,
    shiftKey: held.includes("shift"),
    ctrlKey: held.includes("ctrl"),
    metaKey: held.includes("meta"),
    altKey: held.includes("alt"),
    repeat: held.includes("repeat"),
    getModifierState: (name) => held.includes(name),
  });

test.each([
  ["the top row", "2", "Digit2", "", undefined],
  ["the top row with Shift", "@", "Digit2", "shift", "corner"],
  ["AZERTY", "é", "Digit2", "", undefined],
  ["AZERTY with Shift, which is how it types digits", "2", "Digit2", "shift", undefined],
  ["the number pad", "2", "Numpad2", "NumLock", undefined],
  ["the number pad without Num Lock", "ArrowDown", "Numpad2", "", undefined],
  ["the number pad with Shift on Windows", "ArrowDown", "Numpad2", "NumLock", "corner"],
  ["the number pad with Shift on a Mac", "2", "Numpad2", "shift", "corner"],
  ["the top row with Ctrl", "2", "Digit2", "ctrl", "centre"],
  ["a keyboard that reports no place", "2", "", "", undefined],
])("a digit works from %s", (_, key, code, held, pen) => {
  expect(press(key, code, held)).toEqual({ type: "digit", digit: 2, pen });
});

test("letters work on Cyrillic and on rearranged Latin layouts", () => {
  expect([press("я", "KeyZ", "ctrl"), press("р", "KeyH"), press("z", "KeyY", "meta")]).toEqual([
    { type: "undo" },
    { type: "hint" },
    { type: "undo" },
  ]);
});

test.each([
  ["0", "Digit0", "ctrl"],
  ["v", "KeyV", "ctrl"],
  ["h", "KeyH", "repeat"],
  ["1", "Digit1", "meta"],
  ["1", "Digit1", "alt"],
  ["w", "KeyW", "ctrl"],
  ["r", "KeyR", "ctrl"],
  ["p", "KeyP", "meta"],
  ["ArrowLeft", "ArrowLeft", "alt"],
  ["Tab", "Tab", ""],
])("%s (%s) with %s stays the browser's", (key, code, held) =>
  expect(press(key, code, held)).toBeNull(),
);
