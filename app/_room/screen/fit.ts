import type { CSSProperties } from "react";

/** The most rows that can be read from the back of a room. */
export const ROWS = 17;

/** Lays so many items out in columns of at most `most`, for a style that sizes their text by `--rows`. */
export function inColumns(count: number, most: number): CSSProperties {
  const columns = Math.max(1, Math.ceil(count / most));
  return {
    "--columns": columns,
    "--rows": Math.max(1, Math.ceil(count / columns)),
  } as CSSProperties;
}
