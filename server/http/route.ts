import { Problem } from "@/lib/protocol/errors";
import { parse } from "@/lib/protocol/fields";
import type { Session } from "@/lib/protocol/http";
import {
  API,
  NO_INPUT,
  type ParsedInputOf,
  type ResponseOf,
  type RouteName,
  type RouteSpec,
} from "@/lib/protocol/routes";
import type { PageLanguage } from "@/lib/words/languages";
import type { Caller, Rate } from "../access/rate-limiter";
import type { Solver } from "../engine/solver-thread";
import type { Site } from "../site";
import type { Player } from "../store/players/players";

export interface RequestContext {
  readonly site: Site;
  readonly device: string | undefined;
  readonly language: PageLanguage;
  /** Null if the caller is not signed in. */
  readonly session: () => Promise<Session | null>;
  /** Throws if the caller is not signed in. */
  readonly player: () => Promise<Player>;
  /** Whom the rate limits count. */
  readonly caller: () => Caller;
  readonly spend: (rate: Rate) => Promise<void>;
  readonly refund: (rate: Rate) => Promise<void>;
  /** The solver's tools. Their time counts against the caller. */
  readonly tools: Solver;
  /** Sets the cookie, or with null clears it. */
  readonly setSession: (session: Session | null) => Promise<void>;
  readonly isOperator: () => Promise<boolean>;
  readonly setOperator: (token: string | null) => void;
}

/** An answer that is JSON already, since making it is too much work for the games' thread. */
export class JsonText {
  constructor(readonly chunks: Iterable<string> | AsyncIterable<string>) {}
}

export interface Route extends RouteSpec {
  readonly input: NonNullable<RouteSpec["input"]>;
  readonly method: string;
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
  const spec: RouteSpec = API[name];
  const schema = spec.input ?? NO_INPUT;
  const [method, path] = name.split(" ");
  return {
    ...spec,
    input: schema,
    method,
    path,
    async handle(input, context) {
      if (spec.needsPlayer) await context.player();
      if (spec.needsOperator && !(await context.isOperator()))
        throw new Problem("forbidden", "That is only for whoever runs this site.");
      // TypeScript can't link a generic route name to its schema.
      return handle(parse(schema, input) as ParsedInputOf<Name>, context);
    },
  };
}
