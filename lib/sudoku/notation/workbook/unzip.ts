import { Unzip, UnzipInflate } from "fflate";
import { phrase, say } from "../../../words/words";
import { TOO_LARGE, WorkbookError } from "./sheet";

const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const MAX_FILES = 5000;
/** Declared sizes can be false, so unzip in slices and count. A slice grows at most 1,000 times. */
const SLICE = 4096;

export const DAMAGED = phrase("This workbook is damaged, or was cut short. Save it again.");

/** Returns every file's name, and the text of the wanted files. */
export function unzip(bytes: Uint8Array, isWanted: (name: string) => boolean): Map<string, string> {
  const files = new Map<string, string>();
  let [unpacked, count, unfinished] = [0, 0, 0];
  const archive = new Unzip((file) => {
    if (++count > MAX_FILES) throw new WorkbookError(say(TOO_LARGE));
    files.set(file.name, "");
    if (!isWanted(file.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      text += decoder.decode(chunk, { stream: !isLast });
      if (!isLast) return;
      files.set(file.name, text);
      unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
      if (unpacked > MAX_UNPACKED_BYTES) throw new WorkbookError(say(TOO_LARGE));
    }
  } catch (error) {
    throw error instanceof WorkbookError ? error : new WorkbookError(say(DAMAGED));
  }
  if (unfinished > 0) throw new WorkbookError(say(DAMAGED));
  return files;
}
