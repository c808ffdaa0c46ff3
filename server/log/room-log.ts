import { createHash } from "node:crypto";
import { formatKey, type RoomKey } from "@/lib/links/key";
import { apply } from "@/lib/room/apply";
import type { Numbering } from "@/lib/room/commands";
import type { Refusal } from "@/lib/room/decision";
import type { RoomEvent } from "@/lib/room/events";
import { type Mode, modeOf } from "@/lib/room/modes";
import { emptyRoom, type FormerMember, type PlayerId, type Room } from "@/lib/room/room";
import type { Milestone } from "./milestones";

export type RoomId = string;

/** FROZEN: a room's id in the database. An unshared room has a different one for each player. */
export function roomIdOf(key: RoomKey, player: PlayerId): RoomId {
  const name = modeOf(key).isShared ? formatKey(key) : `${formatKey(key)}@${player}`;
  return createHash("sha256").update(name).digest("base64url").slice(0, 20);
}

/** The id of a shared room, which needs no player. */
export const sharedRoomIdOf = (key: RoomKey): RoomId => roomIdOf(key, "");

export interface UsedNumber extends Pick<Numbering, "client" | "n"> {
  readonly player: PlayerId;
}

/** The answer to a command that caused no event. */
export interface Receipt extends UsedNumber {
  readonly refusal: Refusal | null;
}

/** How a used number was answered; a seq if it caused events. */
export type EarlierResult = { readonly seq: number } | Receipt;

export interface SavedSnapshot {
  readonly room: Room;
  /** The highest numbers in the events since the last snapshot. The store keeps the earlier ones. */
  readonly used: readonly UsedNumber[];
}

/** Written whole or not at all. */
export interface Commit {
  readonly id: RoomId;
  readonly key: string;
  readonly events: readonly { readonly round: number; readonly event: RoomEvent }[];
  readonly receipts: readonly Receipt[];
  readonly milestones: readonly Milestone[];
  readonly snapshot: SavedSnapshot | null;
}

export interface StoredRoom {
  readonly snapshot: Room | null;
  /** Those after the snapshot. */
  readonly events: readonly RoomEvent[];
  /** Each client's highest number outside these events. */
  readonly used: readonly UsedNumber[];
  /** The snapshot was made just now from the events, and is not in the store. */
  readonly isReplayed?: true;
}

/** `lost` if somebody else has written one of a commit's seqs first. */
export type CommitOutcome = "committed" | "lost";

export interface RoomLog {
  readonly hasOtherWriters: boolean;
  /** Null for a room that has never been opened. */
  load(id: RoomId): Promise<StoredRoom | null>;
  /** Null if the log no longer reaches that seq: its player has been deleted. */
  since(id: RoomId, seq: number): Promise<Omit<StoredRoom, "snapshot"> | null>;
  /** Rejects if the store fails. */
  commit(commit: Commit): Promise<CommitOutcome>;

  findResult(id: RoomId, used: UsedNumber): Promise<EarlierResult | null>;
  /** Null for somebody who has never been in the room. */
  formerMember(id: RoomId, player: PlayerId): Promise<FormerMember | null>;
  /** The room as a round left it. See `roundStates`. */
  stateAfter(id: RoomId, mode: Mode, round: number): Promise<Room | null>;
  /** The seq at which a player first came, under any of their ids; null if they never have. */
  firstVisit(id: RoomId, player: PlayerId): Promise<number | null>;
}

export const restoreRoom = ({ mode }: Pick<RoomKey, "mode">, stored: StoredRoom | null): Room =>
  (stored?.events ?? []).reduce(apply, stored?.snapshot ?? emptyRoom(mode));
