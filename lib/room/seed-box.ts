import type { Result } from "../basics/result";
import { type Difficulty, isDifficulty } from "../sudoku/difficulty";
import { keyInPath, parseKey, type RoomKey } from "./key";
import { type Mode, MODES } from "./modes";

/** A room's path, with or without a site before it. */
const LINK = new RegExp(
  String.raw`^(?:https?://[^/]+|[^/\s]*[.:][^/\s]*)?/?((?:${MODES.join("|")})/[^/]+/[^?#]+)`,
  "i",
);

/** Reads the Seed box: a bare seed, `hard/amber-otter-42`, or a whole link. */
export function parseSeedBox(text: string, mode: Mode, difficulty: Difficulty): Result<RoomKey> {
  const link = LINK.exec(text.trim());
  if (link) return keyInPath(`/${link[1].replace(/\/$/, "")}`);
  const [first, ...rest] = text.split("/");
  const prefix = first.trim().toLowerCase();
  const isPrefixed = rest.length > 0 && (isDifficulty(prefix) || prefix === "custom");
  return parseKey(
    isPrefixed
      ? `${mode}/${prefix}/${rest.join(" ")}`
      : `${mode}/${difficulty}/${[first, ...rest].join(" ")}`,
  );
}
