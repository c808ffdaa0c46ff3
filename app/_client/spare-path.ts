import { takeSpare } from "@/lib/client/spare-puzzles";
import { pathOf } from "@/lib/links/key";
import { isDifficulty } from "@/lib/sudoku/difficulty";
import { myDifficulty } from "./my-difficulty";

/** If a path asks for a new solo puzzle and the device has one, takes it and returns its own path. */
export function sparePathFor(path: string): string | null {
  const match = /^\/solo(?:\/([\w-]+))?$/.exec(path);
  const difficulty = match && (match.at(1) ?? myDifficulty());
  const room = difficulty && isDifficulty(difficulty) ? takeSpare(difficulty) : null;
  return room === null ? null : pathOf(room);
}
