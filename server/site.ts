import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import type { assemble } from "./assemble";

/** The parts of a running site, as the socket and the routes see them. */
export type Site = Readonly<Awaited<ReturnType<typeof assemble>>>;

/** The error to send to a caller. An unexpected one is logged, and its details are hidden. */
export function toProblem(site: Site, error: unknown): Problem {
  if (error instanceof Problem) return error;
  site.onError(error);
  return new Problem(
    "unavailable",
    phrase("The site can't do that just now. Try again in a moment."),
  );
}
