import { phrase, type Phrase, say } from "../../words/words";

/* Detects a file's type from its first bytes. */

const PICTURE = phrase(
  "This is a picture of a kind that can't be read here. Save it as a JPEG or a PNG.",
);
export const PDF_ERROR = phrase(
  "This is a PDF, which can't be read. Take a screenshot of the puzzle, or type it in.",
);

export const MAX_WORKBOOK_BYTES = 16 * 1024 * 1024;

const startOf = (head: Uint8Array): string => String.fromCharCode(...head.subarray(0, 16));

/** A workbook is a zip archive. */
export const isZip = (head: Uint8Array): boolean => startOf(head).startsWith("PK\x03\x04");

export const isJpegOrPng = (head: Uint8Array): boolean =>
  ["\xff\xd8\xff", "\x89PNG"].some((start) => startOf(head).startsWith(start));

const UNREADABLE: readonly (readonly [starts: readonly string[], refusal: Phrase])[] = [
  [["%PDF-"], PDF_ERROR],
  [
    ["\xd0\xcf\x11\xe0"],
    phrase("This is an old or password-protected Office file. Save it as a plain .xlsx or .csv."),
  ],
  [
    ["\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ"],
    phrase("This is a compressed archive. Unpack it first."),
  ],
  [["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\0", "MM\0*"], PICTURE],
];

/** The error for a known binary file type, or null. Check for workbooks and pictures first. */
export function unsupportedFileError(head: Uint8Array): string | null {
  const start = startOf(head);
  if (/^RIFF.{4}WEBP|^.{4}ftyp(?:hei|mif|avi)/s.test(start)) return say(PICTURE);
  const kind = UNREADABLE.find(([starts]) => starts.some((each) => start.startsWith(each)));
  return kind ? say(kind[1]) : null;
}
