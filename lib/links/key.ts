import { isDay } from "../basics/dates";
import { randomCode } from "../basics/random";
import { fail, ok, type Result } from "../basics/result";
import { DAILY_DIFFICULTIES } from "../room/daily";
import { type Mode, modeOf, MODES } from "../room/modes";
import { DIFFICULTIES, type Difficulty, isDifficulty } from "../sudoku/difficulty";
import { isPuzzleText } from "../sudoku/rules";
import { list, type Phrase, phrase } from "../words/words";
import { normaliseSeed } from "./seed";

/** A room's key, which is also its page's path: `race/hard/amber-otter-42`. */
export interface RoomKey {
  readonly mode: Mode;
  /** `custom` for a puzzle that someone brought. */
  readonly difficulty: Difficulty | "custom";
  /** The seed; or a daily's date, a custom puzzle's text, a ghost's challenge, a quick race's id. */
  readonly name: string;
  /** What sets a private room apart from the others on its seed. */
  readonly code?: string;
}

export const formatKey = ({ mode, difficulty, name, code }: RoomKey): string =>
  [mode, difficulty, name, ...(code === undefined ? [] : [code])].join("/");

export const pathOf = (key: RoomKey | string): string =>
  `/${(typeof key === "string" ? key : formatKey(key)).split("/").map(encodeURIComponent).join("/")}`;

const CODE = /^[a-z0-9]{4,32}$/;

/** A room on the same puzzle that nobody else has the link to. */
export const privateKey = (key: RoomKey): RoomKey => ({
  ...key,
  code: randomCode(8),
});

function parseName(
  mode: Mode,
  difficulty: RoomKey["difficulty"],
  name: string,
): Result<string, Phrase> {
  const { puzzle } = modeOf({ mode });
  if (puzzle === "recording")
    return CODE.test(name) ? ok(name) : fail(phrase("That is not a challenge's link."));
  if (puzzle === "drawn")
    return CODE.test(name) && difficulty !== "custom"
      ? ok(name)
      : fail(phrase("That is not the link of a race with strangers."));
  if (puzzle === "day") {
    if (difficulty === "custom") return fail(phrase("There is no custom daily puzzle."));
    if (!DAILY_DIFFICULTIES.includes(difficulty))
      return fail(phrase("There is no daily puzzle of that kind."));
    return name === "today" || isDay(name)
      ? ok(name)
      : fail(phrase("A date is written like 2026-12-25, or as today."));
  }
  if (difficulty !== "custom") return normaliseSeed(name);
  return isPuzzleText(name)
    ? ok(name.replaceAll(".", "0"))
    : fail(phrase("A puzzle is written as 81 digits, or 36 or 16, with 0 for an empty square."));
}

export function parseKey(text: string): Result<RoomKey, Phrase> {
  const parts = text.split("/");
  const mode = MODES.find((each) => each === parts[0]);
  if (!mode) return fail(phrase("A room begins with {modes}.", { modes: list(MODES, "or") }));
  const { isHosted, puzzle } = modeOf({ mode });
  if (parts.length < 3 || parts.length > (isHosted ? 4 : 3))
    return fail(
      phrase("A room is written like {example}.", {
        example: `${mode}/hard/${puzzle === "day" ? "today" : "amber-otter-42"}`,
      }),
    );
  const difficulty = parts[1];
  if (difficulty !== "custom" && !isDifficulty(difficulty))
    return fail(
      phrase("The difficulty must be {difficulties}.", { difficulties: list(DIFFICULTIES, "or") }),
    );
  const name = parseName(mode, difficulty, parts[2]);
  if (!name.ok) return name;
  const code = parts.at(3)?.toLowerCase();
  if (code !== undefined && !CODE.test(code))
    return fail(phrase("A private room's code is 4 to 32 letters and digits."));
  return ok({ mode, difficulty, name: name.value, code });
}

/** A path's segment as text. One that isn't valid percent-encoding is taken as it stands. */
export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export const keyInPath = (path: string): Result<RoomKey, Phrase> =>
  parseKey(path.slice(1).split("/").map(decodeSegment).join("/"));
