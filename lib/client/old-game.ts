import { fromRelease1, type OldVisibleRoom } from "../protocol/release-1";
import { DeviceGame } from "./device";
import { keep, recall } from "./storage";

/** The first release kept only the last game, and named no version. */
interface OldKeptGame {
  readonly room: string;
  readonly sight: OldVisibleRoom;
  readonly numbers: [client: string, n: number][];
  readonly clockOffset: number;
}

/** Keeps that game as any other is kept, unless the device has a later copy. */
export function adoptOldGame(): void {
  const old = recall("replica") as OldKeptGame | null;
  if (!old) return;
  const device = new DeviceGame(old.sight.me, old.room);
  const replica = { visible: fromRelease1(old.sight), numbers: new Map(old.numbers) };
  if (!device.recall()) device.keep(replica, Date.now() + old.clockOffset);
  keep("replica", null);
}
