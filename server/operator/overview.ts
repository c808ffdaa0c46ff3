import { addDays } from "@/lib/basics/dates";
import type { Overview } from "@/lib/protocol/operator";
import { isConnected } from "@/lib/room/members/presence";
import type { Site } from "../site";

const DAYS = 14;
const ROOMS_LISTED = 30;

async function playingNow({ rooms, store }: Site): Promise<Overview["now"]> {
  const occupied = rooms.all
    .map(({ id, room }) => ({ id, room, ids: room.members.filter(isConnected).map((m) => m.id) }))
    .filter(({ ids }) => ids.length > 0)
    .sort((a, b) => b.ids.length - a.ids.length);
  const fullest = occupied.slice(0, ROOMS_LISTED);
  const names = await store.reader.players.profilesOf(fullest.flatMap(({ ids }) => ids));
  return {
    people: new Set(occupied.flatMap(({ ids }) => ids)).size,
    rooms: occupied.length,
    fullest: fullest.map(({ id, room: { mode, difficulty }, ids }) => ({
      id,
      mode,
      difficulty,
      people: ids.map((player) => ({ id: player, name: names.get(player)?.name ?? "" })),
    })),
  };
}

/** Today first. */
async function latestDays({ calendar, store }: Site): Promise<Overview["days"]> {
  const days: Overview["days"] = [];
  for (let ago = 0; ago < DAYS; ago++) {
    const date = addDays(calendar.today(), -ago);
    const [from, until] = [calendar.endOf(addDays(date, -1)), calendar.endOf(date)];
    days.push({ date, ...(await store.reader.statistics.between(from, until)) });
  }
  return days;
}

export async function loadOverview(site: Site): Promise<Overview> {
  const { store, health } = site;
  return {
    now: await playingNow(site),
    days: await latestDays(site),
    database: {
      provider: store.provider,
      bytes: await store.reader.statistics.bytes(),
      trouble: await health.problem(),
    },
    backups: site.backups?.status ?? null,
    untrustedProxy: site.proxies.untrusted,
  };
}
