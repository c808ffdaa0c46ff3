import { Problem } from "../../lib/protocol/errors";
import { parse } from "../../lib/protocol/fields";
import type { Session } from "../../lib/protocol/http";
import {
  API,
  type ParsedInputOf,
  type ResponseOf,
  type RouteName,
  type RouteSpec,
} from "../../lib/protocol/routes";
import type { Rate } from "../access/rate-limiter";
import type { Solver } from "../engine/solver-thread";
import type { Site } from "../site";
import type { Player } from "../store/players/players";

/** One request, as a route sees it. */
export interface RequestContext {
  readonly site: Site;
  /** What kind of device is asking, if that can be told. */
  readonly device: string | undefined;
  /** Null if the caller is not signed in. */
  readonly session: () => Promise<Session | null>;
  /** Throws if the caller is not signed in. */
  readonly player: () => Promise<Player>;
  /** Counts against the caller. */
  readonly spend: (rate: Rate) => Promise<void>;
  readonly refund: (rate: Rate) => Promise<void>;
  /** Throws if the caller has nothing left to `spend`. */
  readonly refuseIfSpent: (rate: Rate) => Promise<void>;
  /** The solver's tools. Their time counts against the caller. */
  readonly tools: Solver;
  /** Sets the cookie, or with null clears it. */
  readonly setSession: (session: Session | null) => Promise<void>;
  readonly isOperator: () => Promise<boolean>;
  /** Sets the operator's cookie, or with null clears it. */
  readonly setOperator: (token: string | null) => void;
}

/** An answer that is JSON already, since making it is too much work for the games' thread. */
export class JsonText {
  constructor(readonly chunks: Iterable<string> | AsyncIterable<string>) {}
}

export interface Route extends RouteSpec {
  readonly method: string;
  /** With `:name` for a parameter. */
  readonly path: string;
  handle(input: unknown, context: RequestContext): Promise<unknown>;
}

export function route<Name extends RouteName>(
  name: Name,
  handle: (
    input: ParsedInputOf<Name>,
    context: RequestContext,
  ) => Promise<ResponseOf<Name> | JsonText>,
): Route {
  const description: RouteSpec = API[name];
  const [method, path] = name.split(" ");
  return {
    ...description,
    method,
    path,
    async handle(input, context) {
      if (description.needsPlayer) await context.player();
      if (description.needsOperator && !(await context.isOperator()))
        throw new Problem("forbidden", "That is only for whoever runs this site.");
      // TypeScript can't link a generic route name to its schema.
      return handle(parse(description.input, input) as ParsedInputOf<Name>, context);
    },
  };
}
