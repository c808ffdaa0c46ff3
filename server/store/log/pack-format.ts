import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { RoomEvent } from "@/lib/room/events";

/** An event, with the round that it is filed under. */
export interface Logged {
  readonly round: number;
  readonly event: RoomEvent;
}

/** Higher takes several times as long, on the thread that commits moves, and saves little. */
const QUALITY = 6;

/** FROZEN: a pack is a JSON list of `[round, event]`, in Brotli. */
export const pack = (run: readonly Logged[]): Uint8Array<ArrayBuffer> =>
  brotliCompressSync(JSON.stringify(run.map(({ round, event }) => [round, event])), {
    params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY },
  });

export const unpack = (data: Uint8Array | ArrayBuffer): Logged[] =>
  (JSON.parse(brotliDecompressSync(data).toString()) as [number, RoomEvent][]).map(
    ([round, event]) => ({ round, event }),
  );
