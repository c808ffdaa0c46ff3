import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { fail, ok, type Result } from "@/lib/basics/result";
import { createNetwork } from "@/lib/photo/network";
import {
  PHOTO_ADVICE,
  PHOTO_TOO_LARGE,
  type PhotoReading,
  PICTURE_LIMITS,
  UNREADABLE,
} from "@/lib/photo/photo-reading";
import type { Pixels } from "@/lib/photo/picture";
import { readPhoto } from "@/lib/photo/read-photo";
import { say } from "@/lib/words/words";
import { packagePath } from "../runtime/package-root";

async function decode(bytes: Uint8Array): Promise<Result<Pixels>> {
  try {
    // Phones write JPEGs that draw harmless warnings. The size is checked here, to say so plainly.
    const picture = sharp(bytes, { failOn: "truncated", limitInputPixels: false });
    const { width, height } = await picture.metadata();
    if (width * height > PICTURE_LIMITS.pixels) return fail(say(PHOTO_TOO_LARGE));
    const { data, info } = await picture
      .autoOrient()
      .resize(PICTURE_LIMITS.side, PICTURE_LIMITS.side, { fit: "inside", withoutEnlargement: true })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return ok({ width: info.width, height: info.height, data });
  } catch {
    return fail(say(UNREADABLE));
  }
}

export async function readPicture(bytes: Uint8Array): Promise<Result<PhotoReading>> {
  const pixels = await decode(bytes);
  if (!pixels.ok) return pixels;
  const weights = Uint8Array.from(await readFile(packagePath("public", "digits.bin")));
  const sighting = readPhoto(pixels.value, createNetwork(new Float32Array(weights.buffer)));
  return sighting
    ? ok(sighting)
    : fail(`No 9×9 grid was found in that picture. ${say(PHOTO_ADVICE)}`);
}
