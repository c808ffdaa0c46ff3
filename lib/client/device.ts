import type { Instant } from "../basics/time";
import { PAGE_VERSION } from "../protocol/version";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/visible-room";
import type { Replica } from "./replica";
import { keep, keysUnder, recall } from "./storage";
import { combined, type Shown } from "./time-shown";

/* What a device keeps of its recent games, so that a reload loses nothing, even offline. */

const GAMES_KEPT = 8;
const TIMES_KEPT = 50;

interface KeptGame {
  /** The replica's shape goes with the pages' version. */
  readonly version: number;
  readonly visible: VisibleRoom;
  readonly numbers: [client: string, n: number][];
  /** The server's time, less the device's. */
  readonly clockOffset: number;
}

/** Small, since it is written every second. */
interface KeptTime {
  readonly version: number;
  readonly shown: Shown;
  readonly keptAt: number;
}

const keptAt = (key: string): number => (recall(key) as KeptTime | null)?.keptAt ?? 0;

function isUnderWay(gameKey: string): boolean {
  const room = (recall(gameKey) as Partial<KeptGame> | null)?.visible?.room;
  return room?.endedAt === null && Object.keys(room.boards).length > 0;
}

/** The latest two stay. Of the rest, those that were only looked at or are finished go first. */
function forgetOldest(): void {
  const timeOf = (gameKey: string): string => gameKey.replace("game:", "time:");
  const games = keysUnder("game:").sort((a, b) => keptAt(timeOf(b)) - keptAt(timeOf(a)));
  if (games.length > GAMES_KEPT) {
    const older = games.slice(2).sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
    for (const key of older.slice(GAMES_KEPT - 2)) keep(key, null);
  }
  const times = keysUnder("time:").sort((a, b) => keptAt(b) - keptAt(a));
  for (const key of times.slice(TIMES_KEPT)) if (!games.map(timeOf).includes(key)) keep(key, null);
}

/** One player's game in one room, on this device. */
export class DeviceGame {
  constructor(
    private readonly player: PlayerId,
    private readonly room: string,
  ) {}

  get shown(): Shown | undefined {
    return (recall(this.#key("time")) as KeptTime | null)?.shown;
  }

  /** The game as it was left, and the server's time now as far as the device can tell. */
  recall(): { replica: Replica; now: Instant } | null {
    const kept = recall(this.#key("game")) as KeptGame | null;
    if (kept?.version !== PAGE_VERSION) return null;
    return {
      replica: { visible: kept.visible, numbers: new Map(kept.numbers) },
      now: Date.now() + kept.clockOffset,
    };
  }

  keep({ visible, numbers }: Replica, now: Instant): void {
    const clockOffset = now - Date.now();
    forgetOldest();
    keep(this.#key("game"), {
      version: PAGE_VERSION,
      visible,
      numbers: [...numbers],
      clockOffset,
    } satisfies KeptGame);
  }

  /** Another tab may have shown the board at other times. */
  keepShown(own: Shown): void {
    const shown = combined(own, this.shown ?? own);
    keep(this.#key("time"), {
      version: PAGE_VERSION,
      shown,
      keptAt: Date.now(),
    } satisfies KeptTime);
  }

  #key(kind: "game" | "time"): string {
    return `${kind}:${this.player}:${this.room}`;
  }
}

/** The rooms that can be played on this device with no network, the latest first. */
export function keptRooms(player: PlayerId): string[] {
  const prefix = `game:${player}:`;
  const rooms = keysUnder(prefix).map((key) => key.slice(prefix.length));
  return rooms.sort((a, b) => keptAt(`time:${player}:${b}`) - keptAt(`time:${player}:${a}`));
}

const CLOSED_KEPT = 5;

/** Pages that were closed lately. If the network was down, the server may think that they are still open. */
export const closedPages = (): string[] => (recall("closed") ?? []) as string[];

export const noteClosed = (client: string): void =>
  keep("closed", [...closedPages(), client].slice(-CLOSED_KEPT));
