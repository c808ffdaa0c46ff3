import { Observable } from "@/lib/basics/observable";
import type { Corners } from "@/lib/photo/geometry";
import type { PhotoRequest, PhotoResponse } from "@/lib/photo/photo-reading";
import type { Pixels } from "@/lib/photo/picture";
import { countFilled } from "@/lib/sudoku/grid";
import { phrase, say, t } from "@/lib/words/words";
import { useObservable } from "../../_ui/hooks";
import { announce, messageOf } from "../../_ui/toast";
import { changeForm } from "../form-store";
import { formOf } from "../puzzle-form";
import { dataUrlOf, decode } from "./decode";

/** A whole picture, which is kept only for as long as the page is. */
export interface Original {
  readonly pixels: Pixels;
  readonly corners?: Corners;
}

type Progress =
  | { readonly step: "none" | "reading" }
  | { readonly step: "failed"; readonly why: string }
  | { readonly step: "outlining"; readonly original: Original; readonly hasFailed?: true };

const NONE: Progress = { step: "none" };
const NOT_LOADED = phrase("The photo reader didn’t load. Check your connection, and try again.");

const reading = new Observable<Progress>(NONE);
export const useReading = (): Progress => useObservable(reading, NONE);
export const stopReading = (): void => reading.set(NONE);
export const outline = (original: Original): void => reading.set({ step: "outlining", original });

let latest: { readonly photo: string; readonly original: Original } | undefined;
export const originalOf = (photo: string): Original | undefined =>
  latest?.photo === photo ? latest.original : undefined;

function askWorker(request: PhotoRequest): Promise<PhotoResponse> {
  const worker = new Worker("/photo-reader.js");
  return new Promise<PhotoResponse>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<PhotoResponse>) => resolve(data);
    worker.onerror = () => reject(new Error(say(NOT_LOADED)));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

function show({ pixels, corners: outlined }: PhotoRequest, answer: PhotoResponse): void {
  if (!answer)
    return reading.set({
      step: "outlining",
      original: { pixels, corners: outlined },
      hasFailed: true,
    });
  const { grid, doubts, corners, straightened } = answer;
  const photo = dataUrlOf(straightened);
  latest = { photo, original: { pixels, corners } };
  changeForm(() => ({ ...formOf(grid), photo, doubts, cursor: doubts.at(0)?.cell ?? 0 }));
  stopReading();
  announce(
    t("Read {count, plural, one {# digit} other {# digits}} from the picture.", {
      count: countFilled(grid),
    }),
  );
}

/** Reads a picture into the form, unless it is cancelled or replaced meanwhile. */
export async function readPhotoInWorker(picture: Blob | Pixels, corners?: Corners): Promise<void> {
  const begun: Progress = { step: "reading" };
  reading.set(begun);
  try {
    const pixels = picture instanceof Blob ? await decode(picture) : picture;
    const answer = await askWorker({ pixels, corners });
    if (reading.get() === begun) show({ pixels, corners }, answer);
  } catch (error) {
    if (reading.get() === begun) reading.set({ step: "failed", why: messageOf(error) });
  }
}
