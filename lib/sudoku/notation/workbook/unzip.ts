import { Unzip, UnzipInflate } from "fflate";
import { TOO_LARGE, Unreadable } from "./sheet";

const MOST_UNPACKED_BYTES = 32 * 1024 * 1024;
const MOST_FILES = 5000;
/** Sizes in an archive can lie, so it is unpacked in slices and counted. One grows a thousandfold at most. */
const SLICE = 4096;

export const DAMAGED = "This workbook is damaged, or was cut short. Save it again.";

/** Every file's name, with the text of those that are wanted. */
export function unzip(bytes: Uint8Array, isWanted: (name: string) => boolean): Map<string, string> {
  const files = new Map<string, string>();
  let [unpacked, count, unfinished] = [0, 0, 0];
  const archive = new Unzip((file) => {
    if (++count > MOST_FILES) throw new Unreadable(TOO_LARGE);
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
      if (unpacked > MOST_UNPACKED_BYTES) throw new Unreadable(TOO_LARGE);
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
  }
  if (unfinished > 0) throw new Unreadable(DAMAGED);
  return files;
}
