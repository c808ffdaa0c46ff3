import { imageDimensionsFromData } from "image-dimensions";
import { PHOTO_TOO_LARGE, PICTURE_LIMITS, UNREADABLE } from "@/lib/photo/photo-reading";
import type { Pixels } from "@/lib/photo/picture";
import { say, t } from "@/lib/words/words";

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t("This browser can’t work with pictures just now."));
  return context;
}

/** Its error messages are written for players. */
export async function decode(file: Blob): Promise<Pixels> {
  if (file.size > PICTURE_LIMITS.bytes) throw new Error(say(PHOTO_TOO_LARGE));
  // A small file can claim more pixels than a phone has memory for, so its header is asked first.
  const claimed = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (claimed && claimed.width * claimed.height > PICTURE_LIMITS.pixels)
    throw new Error(say(PHOTO_TOO_LARGE));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(say(UNREADABLE));
  });
  const scale = Math.min(1, PICTURE_LIMITS.side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = canvasOf(width, height);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

export function dataUrlOf({ width, height, data }: Pixels): string {
  const context = canvasOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context.canvas.toDataURL("image/jpeg", 0.8);
}
