// Reads one picture in a browser. It is bundled apart from the pages, so that it loads only when wanted.
import { cornersOf } from "./geometry";
import { createNetwork } from "./network";
import type { PhotoRequest, PhotoResponse } from "./photo-reading";
import { readAtCorners, readPhoto } from "./read-photo";
import { straighten } from "./straighten";

async function answer({ pixels, corners }: PhotoRequest): Promise<PhotoResponse> {
  const weights = await (await fetch("/digits.bin")).arrayBuffer();
  const network = createNetwork(new Float32Array(weights));
  const found = corners ? readAtCorners(pixels, corners, network) : readPhoto(pixels, network);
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
  // The page can't see a rejected promise, but it does get a reported error.
  answer(data).then((result) => postMessage(result), reportError);
});
