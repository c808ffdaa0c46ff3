import type { Rooms } from "../rooms/rooms";
import type { GameClock } from "../runtime/game-clock";
import { pagesOf } from "../store/db/paging";
import type { Store } from "../store/store";

/** Searches on the reader thread and deletes in small batches, so that moves are not delayed. */
async function inBatches(
  find: (after: string) => Promise<{ id: string }[]>,
  remove: (ids: string[]) => Promise<number>,
): Promise<number> {
  let removed = 0;
  for await (const page of pagesOf(find)) removed += await remove(page.map(({ id }) => id));
  return removed;
}

/** Deletes long-idle rooms that never saw a move, and then long-unseen guests who have left no trace. */
export async function cleanUpUnused({
  store: { cleanup, reader },
  rooms: live,
  clock,
}: {
  store: Store;
  rooms: Rooms;
  clock: GameClock;
}): Promise<{ rooms: number; guests: number }> {
  await cleanup.deleteExpired();
  const rooms = await inBatches(
    (after) => reader.cleanup.unplayedRooms(after),
    (ids) =>
      cleanup.deleteUnplayed(
        ids.filter((id) => !live.find(id)),
        clock.now(),
      ),
  );
  const guests = await inBatches(
    (after) => reader.cleanup.unusedGuests(after),
    (ids) => cleanup.deleteUnusedGuests(ids),
  );
  return { rooms, guests };
}
