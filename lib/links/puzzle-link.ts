import { fail, ok, type Result } from "../basics/result";
import { modeOf } from "../room/modes";
import { type Difficulty, isDifficulty } from "../sudoku/difficulty";
import { phrase, type Phrase } from "../words/words";
import { keyInPath, type RoomKey } from "./key";
import { parseSeedBox } from "./seed-box";

export interface SeedRef {
  readonly difficulty: Difficulty;
  readonly seed: string;
}

/** Puzzles that a link must not give away. */
const SECRET_LINKS = {
  day: phrase(
    "That is a link to a daily puzzle, which is shown only to those who play it. Open the link to play.",
  ),
  recording: phrase(
    "That is a link to a challenge, whose puzzle is hidden until it starts. Open the link to race.",
  ),
  drawn: phrase("That is a link to a race with strangers, whose puzzle is only for those in it."),
  review: phrase(
    "That is a link to a round's replay. Open it, or paste the link of the game itself.",
  ),
};

/** Why a room's key gives no puzzle to anybody who asks; null if it does. */
export function whySecret(key: RoomKey): Phrase | null {
  const { puzzle } = modeOf(key);
  return puzzle === "seed" ? null : SECRET_LINKS[puzzle];
}

function seedOf(key: Result<RoomKey, Phrase>): Result<SeedRef, Phrase> {
  if (!key.ok) return key;
  const { difficulty, name } = key.value;
  const refusal = whySecret(key.value);
  if (refusal !== null) return fail(refusal);
  // A link with all its digits has already been read as a grid.
  return difficulty === "custom"
    ? fail(phrase("That link's puzzle can't be read."))
    : ok({ difficulty, seed: name });
}

/** The seed in one of our own links, or an error that says what kind of link it is. `link` starts at its path. */
export function seedInLink(link: string): Result<SeedRef, Phrase> {
  const [path, ...rest] = link.split("#")[0].split("?");
  const query = new URLSearchParams(rest.join("?"));
  if (path === "/daily") return fail(SECRET_LINKS.day);
  if (path === "/review") return fail(SECRET_LINKS.review);
  if (path !== "/print") return seedOf(keyInPath(path.replace(/\/$/, "")));
  const chosen = query.get("difficulty") ?? "";
  return seedOf(
    parseSeedBox(query.get("seed") ?? "", "solo", isDifficulty(chosen) ? chosen : "medium"),
  );
}
