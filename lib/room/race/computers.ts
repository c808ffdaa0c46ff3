import { capitalise } from "../../basics/format";
import { LIMITS } from "../limits";
import type { PlayerId, Room } from "../room";

/* Computer rivals are ordinary members whose moves the server makes. They have no row in the Player table. */

/** FROZEN: logs know a computer by this. No person's id has a hyphen. */
const PREFIX = "computer-";
const IDS = ["fox", "owl", "elk", "jay", "emu", "hen", "bat"].map((name) => PREFIX + name);

export const isComputer = (id: PlayerId): boolean => id.startsWith(PREFIX);

/** The name includes "Computer", so that every list, chart and spreadsheet shows it. */
export const computerName = (id: PlayerId): string => id.split("-").map(capitalise).join(" ");

export const humansAmong = <Each extends { readonly id: PlayerId }>(all: readonly Each[]): Each[] =>
  all.filter(({ id }) => !isComputer(id));

export const unusedComputer = ({ members }: Pick<Room, "members">): PlayerId | undefined =>
  IDS.find((id) => !members.some((member) => member.id === id));

/** Rivals' paces, as multiples of a person's. With their luck on the day, the person wins two races in five. */
const CLOSE_RACE = [0.94, 1.04, 1.2];

/** The pace of the nth rival for these people. Each is matched to one of them in turn, the quickest first. */
export function rivalPace(paces: readonly number[], nth: number): number {
  const pace =
    paces.toSorted((a, b) => a - b)[nth % paces.length] * CLOSE_RACE[nth % CLOSE_RACE.length];
  return Math.min(LIMITS.slowestPace, Math.max(LIMITS.quickestPace, pace));
}
