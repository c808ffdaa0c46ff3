import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";

/** "12 of 43 filled". */
export const describeProgress = (pattern: Pattern): string =>
  `${cellsMarked(pattern, "xn").length} of ${cellsMarked(pattern, ".xn").length} filled`;
