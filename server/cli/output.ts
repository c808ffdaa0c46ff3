import { once } from "node:events";

/** Enough to save on system calls, and little enough that memory stays flat. */
const BUFFER_LENGTH = 64 * 1024;

let buffered = "";

export const EXIT = { badPuzzle: 1, failure: 1, wrongCall: 2 } as const;

export function print(text: string): void {
  buffered += text;
}

export const printLine = (text: string): void => print(`${text}\n`);

export const printResult = ({ json }: { json?: true }, fields: object, plain: string): void =>
  printLine(json ? JSON.stringify(fields) : plain);

export const isBufferFull = (): boolean => buffered.length >= BUFFER_LENGTH;

/** Writes the buffer, and waits if the reader is slow. */
export async function flush(): Promise<void> {
  const text = buffered;
  buffered = "";
  if (text !== "" && !process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A closed pipe, as with `head`, is not an error. A full disk is. */
export function exitOnOutputError(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE")
      printError(`The output can't be written. ${error.message}`, EXIT.failure);
    process.exit();
  });
  process.stderr.on("error", () => process.exit());
}

/** What went wrong, in a line. Prisma puts its query first, and the database's own words last. */
export function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.trim().split("\n").at(-1) ?? text;
}

const CLEAR_LINE = "\r\u001b[K";
const PROGRESS_EVERY_MS = 200;
let progressAt = performance.now();
let isProgressShown = false;

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** On a terminal only, and only for work that takes a while. */
export function showProgress(describe: () => string): void {
  if (!process.stderr.isTTY || performance.now() - progressAt < PROGRESS_EVERY_MS) return;
  progressAt = performance.now();
  isProgressShown = true;
  process.stderr.write(CLEAR_LINE + describe());
}

export function printError(message: string, status: number): void {
  clearProgress();
  const isColoured = process.stderr.isTTY && !process.env.NO_COLOR;
  // The message may quote a file, so control characters are removed.
  process.stderr.write(
    `${isColoured ? "\u001b[31mseedoku:\u001b[0m" : "seedoku:"} ${message.replace(/\p{Cc}+/gu, " ")}\n`,
  );
  process.exitCode = status;
}
