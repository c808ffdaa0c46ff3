import type { z } from "zod";
import { parse } from "../../lib/protocol/fields";
import type { Session } from "../../lib/protocol/http";
import type { Rate } from "../limiter";
import type { Site } from "../site";
import type { Player } from "../store/players";

/** One request, as a route sees it. */
export interface Call {
  readonly site: Site;
  /** Null for a stranger. */
  readonly session: () => Promise<Session | null>;
  /** Throws for a stranger. */
  readonly player: () => Promise<Player>;
  /** Counts against the caller's address. */
  readonly spend: (rate: Rate) => Promise<void>;
  /** Null clears the cookie. */
  readonly setToken: (token: string | null) => void;
}

interface Described<Input extends z.ZodObject, Output extends z.ZodType> {
  readonly method: "GET" | "POST" | "DELETE";
  /** With `:name` for a parameter. */
  readonly path: string;
  readonly summary: string;
  readonly needsPlayer?: true;
  /** The path's parameters together with the query's, or for a POST the body's. */
  readonly input: Input;
  readonly output: Output;
}

export interface Route extends Described<z.ZodObject, z.ZodType> {
  answer(input: unknown, call: Call): Promise<unknown>;
}

export function route<Input extends z.ZodObject, Output extends z.ZodType>(
  described: Described<Input, Output>,
  handle: (input: z.output<Input>, call: Call) => Promise<z.output<Output>>,
): Route {
  return {
    ...described,
    async answer(input, call) {
      if (described.needsPlayer) await call.player();
      return handle(parse(described.input, input), call);
    },
  };
}
