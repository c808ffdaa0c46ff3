import type { IncomingMessage } from "node:http";
import { parse, serialize } from "cookie";
import { LRUCache } from "lru-cache";
import { Problem } from "@/lib/protocol/errors";
import type { Session } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import type { Store } from "../store/store";
import { deviceLabel } from "./device-label";
import type { Proxies } from "./proxies";
import type { Caller } from "./rate-limiter";

/** As long as browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;
const TOKENS_REMEMBERED = 20_000;
const SEEN_WITHIN_MS = 3_600_000;

/** Browsers still hold the cookie of earlier releases, which any Seedoku on this host may have set. */
const UNNAMED_COOKIE = "seedoku_token";

/** Cookies ignore the port, so each site names its own. */
export const playerCookieName = (siteId: string): string => `seedoku_${siteId}`;

export const bearerToken = ({ headers }: IncomingMessage): string | undefined =>
  headers.authorization === undefined
    ? undefined
    : /^Bearer +(.*)$/i.exec(headers.authorization)?.[1];

/** Works out who is asking, for routes and sockets alike. */
export class Callers {
  /** Recently valid tokens. This is used only to pick whom a request counts against, never to authenticate. */
  readonly #playersByToken = new LRUCache<string, PlayerId>({ max: TOKENS_REMEMBERED });
  readonly #cookie: string;
  /** Holds a token that this site doesn't know, in case a restore is undone. */
  readonly #spareCookie: string;

  constructor(
    private readonly store: Store,
    private readonly proxies: Proxies,
    siteId: string,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#cookie = playerCookieName(siteId);
    this.#spareCookie = `${this.#cookie}_unknown`;
  }

  /** The keys for rate limits, found without the database. */
  of(request: IncomingMessage, given = bearerToken(request)): Caller {
    return {
      address: this.proxies.address(request),
      player: this.#tokensIn(request, given)
        .map((token) => this.#playersByToken.get(token))
        .find(Boolean),
    };
  }

  /** Throws if a browser makes this request on another site's behalf. */
  checkOrigin(request: IncomingMessage): void {
    const { origin, "sec-fetch-site": relation = "same-origin" } = request.headers;
    const isOurs =
      origin === undefined
        ? relation === "same-origin"
        : URL.parse(origin)?.host === this.proxies.site(request).host.toLowerCase();
    if (!isOurs)
      throw new Problem(
        "wrong-origin",
        "That request came from another site. A proxy in front must pass the Host header on.",
      );
  }

  /** An unknown bearer token throws. An unknown cookie only gives null. */
  async session(request: IncomingMessage, given = bearerToken(request)): Promise<Session | null> {
    for (const token of this.#tokensIn(request, given)) {
      const found = await this.store.players.byToken(token);
      if (found) {
        this.#playersByToken.set(token, found.player.id);
        await this.#updateLastSeen(token, found.seenAt, request);
        return { player: found.player, token };
      }
      this.#playersByToken.delete(token);
    }
    if (given !== undefined)
      throw new Problem(
        "unauthenticated",
        "That token is not known. Get one from POST /api/session.",
      );
    return null;
  }

  /** The cookies that sign a browser in as this player, or with null sign it out. */
  async cookiesFor(request: IncomingMessage, session: Session | null): Promise<string[]> {
    const token = session?.token ?? null;
    if (session) this.#playersByToken.set(session.token, session.player.id);
    const held = parse(request.headers.cookie ?? "");
    const changes = new Map([[this.#cookie, token]]);
    for (const name of [UNNAMED_COOKIE, this.#spareCookie, this.#cookie]) {
      const other = held[name];
      if (!other || other === token) continue;
      const isKnown = (await this.store.players.byToken(other)) !== null;
      // Otherwise signing out would make the browser whoever it was before.
      if (isKnown && name !== this.#cookie) changes.set(name, null);
      if (!isKnown && name === this.#cookie && session) changes.set(this.#spareCookie, other);
    }
    return [...changes].map(([name, value]) => this.#setCookie(request, name, value));
  }

  #tokensIn(request: IncomingMessage, given: string | undefined): string[] {
    if (given !== undefined) return [given];
    const held = parse(request.headers.cookie ?? "");
    return [this.#cookie, this.#spareCookie, UNNAMED_COOKIE].flatMap((name) => held[name] ?? []);
  }

  /** Cleanup deletes only guests who are unseen for a month. A failed write must not block signing in. */
  async #updateLastSeen(
    token: string,
    seenAt: Date | null,
    { headers }: IncomingMessage,
  ): Promise<void> {
    if (this.store.wallClock.now() - (seenAt?.getTime() ?? 0) < SEEN_WITHIN_MS) return;
    await this.store.devices
      .updateLastSeen(token, deviceLabel(headers["user-agent"]))
      .catch(this.onError);
  }

  /** Null clears it. `Secure` would lock out a family on plain HTTP. */
  #setCookie(request: IncomingMessage, name: string, value: string | null): string {
    return serialize(name, value ?? "", {
      httpOnly: true,
      sameSite: "lax",
      path: "/",
      secure: this.proxies.site(request).isSecure,
      maxAge: value === null ? 0 : COOKIE_SECONDS,
    });
  }
}

export function requireSession(session: Session | null): Session {
  if (!session)
    throw new Problem(
      "unauthenticated",
      "That needs a player's token. Get one from POST /api/session.",
    );
  return session;
}
