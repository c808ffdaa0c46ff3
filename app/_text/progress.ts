import { cellsMarked, type Pattern } from "@/lib/room/view/pattern";
import { t } from "@/lib/words/words";

/** "12 of 43 filled". */
export const describeProgress = (pattern: Pattern): string =>
  t("{filled} of {total} filled", {
    filled: cellsMarked(pattern, "xn").length,
    total: cellsMarked(pattern, ".xn").length,
  });
