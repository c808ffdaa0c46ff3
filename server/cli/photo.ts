import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { fail, ok, type Result } from "../../lib/basics/result";
import { networkOf } from "../../lib/photo/network";
import type { Pixels } from "../../lib/photo/picture";
import { readPhoto } from "../../lib/photo/read-photo";
import {
  BETTER_PICTURE,
  PICTURE_LIMITS,
  type Sighting,
  TOO_LARGE,
  UNREADABLE,
} from "../../lib/photo/sighting";
import { packagePath } from "../runtime/package-root";

async function decode(bytes: Uint8Array): Promise<Result<Pixels>> {
  try {
    // Phones write JPEGs that draw harmless warnings. The size is checked here, to say so plainly.
    const picture = sharp(bytes, { failOn: "truncated", limitInputPixels: false });
    const { width, height } = await picture.metadata();
    if (width * height > PICTURE_LIMITS.pixels) return fail(TOO_LARGE);
    const { data, info } = await picture
      .autoOrient()
      .resize(PICTURE_LIMITS.side, PICTURE_LIMITS.side, { fit: "inside", withoutEnlargement: true })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return ok({ width: info.width, height: info.height, data });
  } catch {
    return fail(UNREADABLE);
  }
}

/** The puzzle in a JPEG or PNG file. */
export async function readPicture(bytes: Uint8Array): Promise<Result<Sighting>> {
  const pixels = await decode(bytes);
  if (!pixels.ok) return pixels;
  const weights = Uint8Array.from(await readFile(packagePath("public", "digits.bin")));
  const sighting = readPhoto(pixels.value, networkOf(new Float32Array(weights.buffer)));
  return sighting ? ok(sighting) : fail(`No 9×9 grid was found in that picture. ${BETTER_PICTURE}`);
}
