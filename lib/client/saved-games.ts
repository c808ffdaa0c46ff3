import type { Instant } from "../basics/time";
import type { Shown } from "../protocol/socket";
import { PAGE_VERSION } from "../protocol/version";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/view/visible-room";
import type { Replica } from "./replica";
import { storage } from "./storage";
import { mergeShown } from "./time-shown";

/* What a device keeps of its recent games, so that a reload loses nothing, even offline. */

const MAX_GAMES = 8;
const MAX_TIMES = 50;

interface StoredGame {
  /** The replica's shape goes with the pages' version. */
  readonly version: number;
  readonly visible: VisibleRoom;
  readonly numbers: [client: string, n: number][];
  /** The server's time, less the device's. */
  readonly clockOffset: number;
}

/** Small, since it is written every second. */
interface StoredTime {
  readonly version: number;
  readonly shown: Shown;
  readonly keptAt: number;
}

const keptAt = (key: string): number => (storage.load(key) as StoredTime | null)?.keptAt ?? 0;

function isInProgress(gameKey: string): boolean {
  const room = (storage.load(gameKey) as Partial<StoredGame> | null)?.visible?.room;
  return room?.endedAt === null && Object.keys(room.boards).length > 0;
}

/** Spare puzzles have a limit of their own, and are not listed. */
const gameKeys = (prefix: string): string[] =>
  storage.keys(prefix).filter((key) => storage.load(key.replace("game:", "spare:")) === null);

/** The latest two stay. Of the rest, those that were only looked at or are finished go first. */
function removeOldest(): void {
  const timeOf = (gameKey: string): string => gameKey.replace("game:", "time:");
  const games = gameKeys("game:").sort((a, b) => keptAt(timeOf(b)) - keptAt(timeOf(a)));
  if (games.length > MAX_GAMES) {
    const older = games.slice(2).sort((a, b) => Number(isInProgress(b)) - Number(isInProgress(a)));
    for (const key of older.slice(MAX_GAMES - 2)) storage.save(key, null);
  }
  const times = storage.keys("time:").sort((a, b) => keptAt(b) - keptAt(a));
  for (const key of times.slice(MAX_TIMES))
    if (!games.map(timeOf).includes(key)) storage.save(key, null);
}

export class SavedGame {
  constructor(
    private readonly player: PlayerId,
    private readonly room: string,
  ) {}

  get shown(): Shown | undefined {
    return (storage.load(this.#key("time")) as StoredTime | null)?.shown;
  }

  /** The game as it was left, and the server's time now as far as the device can tell. */
  load(): { replica: Replica; now: Instant } | null {
    const stored = storage.load(this.#key("game")) as StoredGame | null;
    if (stored?.version !== PAGE_VERSION) return null;
    return {
      replica: { visible: stored.visible, numbers: new Map(stored.numbers) },
      now: Date.now() + stored.clockOffset,
    };
  }

  save({ visible, numbers }: Replica, now: Instant): void {
    const clockOffset = now - Date.now();
    removeOldest();
    storage.save(this.#key("game"), {
      version: PAGE_VERSION,
      visible,
      numbers: [...numbers],
      clockOffset,
    } satisfies StoredGame);
  }

  /** Another tab may have shown the board at other times. */
  saveTimeShown(own: Shown): void {
    const shown = mergeShown(own, this.shown ?? own);
    storage.save(this.#key("time"), {
      version: PAGE_VERSION,
      shown,
      keptAt: Date.now(),
    } satisfies StoredTime);
  }

  #key(kind: "game" | "time"): string {
    return `${kind}:${this.player}:${this.room}`;
  }
}

/** The rooms that can be played on this device with no network, the latest first. */
export function savedRooms(player: PlayerId): string[] {
  const prefix = `game:${player}:`;
  const rooms = gameKeys(prefix).map((key) => key.slice(prefix.length));
  return rooms.sort((a, b) => keptAt(`time:${player}:${b}`) - keptAt(`time:${player}:${a}`));
}

const MAX_CLOSED = 5;

/** Pages that were closed lately. If the network was down, the server may think that they are still open. */
export const closedPages = (): string[] => (storage.load("closed") ?? []) as string[];

export const saveClosedPage = (client: string): void =>
  void storage.save("closed", [...closedPages(), client].slice(-MAX_CLOSED));
