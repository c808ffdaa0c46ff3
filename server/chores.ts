import { addDays } from "../lib/basics/dates";
import { DIFFICULTIES } from "../lib/sudoku/difficulty";
import type { Site } from "./site";
import { sweep } from "./store/upkeep";

/** Starts all that a site does by the clock, and gives the function that stops it. */
export function startChores(site: Site, eachSecond: () => void): () => void {
  const { rooms, store, services, calendar, puzzles, logger } = site;
  const timers: NodeJS.Timeout[] = [];

  /** Never twice at once, however slow. */
  function every(seconds: number, chore: () => unknown): void {
    const timer = setTimeout(() => {
      void Promise.resolve()
        .then(chore)
        .catch(services.onError)
        .finally(() => timers.includes(timer) && timer.refresh());
    }, 1000 * seconds);
    timers.push(timer.unref());
  }

  every(1, () => {
    rooms.tend();
    eachSecond();
  });
  // Finds what other nodes, or the operator's commands, wrote without this node hearing of it.
  every(store.log.hasOtherWriters ? 2 : 10, async () => {
    const watched = rooms.all.filter(({ tabs }) => tabs.length > 0);
    for (const live of watched) live.spreadPresence();
    const quiet = watched
      .filter(({ isBusy }) => !isBusy)
      .map(({ id, room }) => [id, room.seq] as const);
    const seqs = new Map(quiet);
    for (const id of await store.log.behind(quiet)) {
      const live = rooms.find(id);
      if (live && live.room.seq === seqs.get(id)) void live.catchUp();
    }
  });
  every(30, () => store.database.setClock());
  // So that midnight's crowd finds its puzzles ready.
  every(600, async () => {
    for (const difficulty of DIFFICULTIES)
      await puzzles.daily(difficulty, addDays(calendar.today(), 1));
  });
  every(3600, async () => {
    const swept = await sweep(store.database, (id) => rooms.find(id) !== undefined);
    if (swept.rooms + swept.guests > 0) logger.info(swept, "swept away unused rooms and guests");
  });
  return () => timers.splice(0).forEach(clearTimeout);
}
