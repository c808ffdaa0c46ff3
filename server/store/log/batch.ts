import type { Commit, UsedNumber } from "../../log/room-log";

/** Raise this when the shape of a room changes: older snapshots are then rebuilt from the log. */
export const SNAPSHOT_FORMAT = 3;

export const commandName = ({ player, client, n }: Partial<UsedNumber>): string | null =>
  n === undefined ? null : `${String(player)}/${String(client)}/${n}`;

export interface Extras extends Pick<Commit, "id" | "key" | "receipts" | "milestones"> {
  readonly snapshot: { readonly json: string; readonly used: readonly UsedNumber[] } | null;
}

/** Many rooms' commits. Most of it is one JSON string, which is cheap to pass to the store's thread. */
export interface Batch {
  /** The rows of the events' table, as JSON. */
  readonly events: string;
  readonly extras: readonly Extras[];
}

const hasExtras = ({ receipts, milestones, snapshot }: Commit): boolean =>
  receipts.length + milestones.length > 0 || snapshot !== null;

const extrasOf = ({ id, key, receipts, milestones, snapshot }: Commit): Extras => ({
  id,
  key,
  receipts,
  milestones,
  snapshot: snapshot && {
    json: JSON.stringify({ format: SNAPSHOT_FORMAT, room: snapshot.room }),
    used: snapshot.used,
  },
});

export function batchOf(commits: readonly Commit[]): Batch {
  const rows = [];
  for (const { id, events } of commits)
    for (const { round, event } of events)
      rows.push([id, event.seq, round, commandName(event), event]);
  return { events: JSON.stringify(rows), extras: commits.filter(hasExtras).map(extrasOf) };
}
