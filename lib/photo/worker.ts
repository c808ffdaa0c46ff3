// Reads one picture in a browser. It is bundled apart from the pages, so that it loads only when wanted.
import { cornersOf } from "./geometry";
import { networkOf } from "./network";
import { readPhoto, readWithin } from "./read-photo";
import type { PhotoAnswer, PhotoRequest } from "./sighting";
import { straighten } from "./straighten";

async function answer({ pixels, corners }: PhotoRequest): Promise<PhotoAnswer> {
  const weights = await (await fetch("/digits.bin")).arrayBuffer();
  const network = networkOf(new Float32Array(weights));
  const found = corners ? readWithin(pixels, corners, network) : readPhoto(pixels, network);
  if (!found) return null;
  const { grid, doubts, isProper, mesh } = found;
  return {
    grid,
    doubts,
    isProper,
    corners: cornersOf(mesh),
    straightened: straighten(pixels, mesh),
  };
}

addEventListener("message", ({ data }: MessageEvent<PhotoRequest>) => {
  // A rejection would reach nobody, and a reported error reaches the page.
  answer(data).then((result) => postMessage(result), reportError);
});
