// What bench/photos.ts runs in the browser.
import { decode } from "../app/bring/photo/decode";
import { createNetwork } from "../lib/photo/network";
import type { PhotoReading } from "../lib/photo/photo-reading";
import { readPhoto } from "../lib/photo/read-photo";
import { straighten } from "../lib/photo/straighten";

export async function timedReading(
  file: File,
  weights: Uint8Array,
): Promise<{ sighting: PhotoReading | null; ms: number }> {
  const began = performance.now();
  const pixels = await decode(file);
  const sighting = readPhoto(pixels, createNetwork(new Float32Array(weights.buffer)));
  if (sighting) straighten(pixels, sighting.mesh);
  return { sighting, ms: performance.now() - began };
}
