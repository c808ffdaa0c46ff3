import type { Result } from "@/lib/basics/result";
import { type Phrase, say } from "@/lib/words/words";

/** A failure's English, or null for a success. */
export const errorOf = (result: Result<unknown, Phrase>) => (result.ok ? null : say(result.error));
