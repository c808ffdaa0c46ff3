import { rulesBeforeStart } from "@/lib/sudoku/rules";
import type { RoomEvent } from "../events";

/** No event leaves with a puzzle in it, even in an export. Each member gets theirs in a snapshot, at their own start. */
export function withoutPuzzle(event: RoomEvent): RoomEvent {
  const { seq, at, player, client, n } = event;
  const stamp = { seq, at, player, client, n };
  if (event.type === "round") {
    const { type, round, difficulty, rules, credit, ghost } = event;
    return {
      type,
      ...stamp,
      round,
      difficulty,
      rules: rulesBeforeStart(rules),
      credit,
      ghost,
      seed: null,
      givens: null,
    };
  }
  if (event.type === "planned") return { type: event.type, ...stamp, member: event.member };
  if (event.type === "assessed") return { type: event.type, ...stamp, speeds: event.speeds };
  if (event.type === "late") {
    const { type, member, round, gains, champion, finish } = event;
    return { type, ...stamp, member, round, gains, champion, finish };
  }
  if (event.type !== "extra-givens") return event;
  const { type, member, share, count } = event;
  return { type, ...stamp, member, share, count };
}
