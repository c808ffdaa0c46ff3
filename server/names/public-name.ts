import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { PlayerId } from "@/lib/room/room";
import { randomName } from "./friendly-names";
import { isRude } from "./word-filter";

/** A name is shown many times over, and the filter tries a hundred patterns on it. */
const verdicts = new LRUCache<string, boolean>({ max: 10_000, memoMethod: isRude });

/** The name that strangers see. A rude one is replaced, always by the same friendly one. */
export function publicName(player: PlayerId, name: string): string {
  if (!verdicts.memo(name)) return name;
  const bytes = createHash("sha256").update(player).digest();

  return randomName("en", (bound) => bytes.readUInt32BE() % bound);
}
