import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { parse, serialize } from "cookie";
import { LRUCache } from "lru-cache";
import proxyAddr from "proxy-addr";
import { Problem } from "../lib/protocol/errors";
import type { Session } from "../lib/protocol/http";
import type { PlayerId } from "../lib/room/room";
import type { Caller } from "./limiter";
import type { Players } from "./store/players";

export const PLAYER_COOKIE = "seedoku_token";
/** As long as browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;

export const bearerOf = ({ headers }: IncomingMessage): string | undefined =>
  headers.authorization === undefined
    ? undefined
    : /^Bearer +(.*)$/i.exec(headers.authorization)?.[1];

const tokenOf = (request: IncomingMessage, given: string | undefined): string | undefined =>
  given ?? parse(request.headers.cookie ?? "")[PLAYER_COOKIE];

/** Some proxies add the port, which is another for each connection. */
const withoutPort = (text: string): string =>
  /^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/.exec(text)?.slice(1).join("") ?? text;

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(full: string): string {
  const address = full.replace(/^::ffff:(?=\d+\.)/, "");
  if (!address.includes(":")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Works out who is asking, and from where, for routes and sockets alike. */
export class Callers {
  readonly #trusts: (address: string, hop: number) => boolean;
  /** Whose tokens have been good lately. This only says whom to count a request against. */
  readonly #holders = new LRUCache<string, PlayerId>({ max: 20_000 });

  constructor(
    private readonly players: Players,
    trustedProxies: string[],
  ) {
    this.#trusts = proxyAddr.compile(trustedProxies);
  }

  /** Where a request comes from: the first address on its way back that is no trusted proxy's. */
  address(request: IncomingMessage): string {
    const forwarded = request.headers["x-forwarded-for"]?.toString().split(",") ?? [];
    let address = request.socket.remoteAddress ?? "";
    for (const [hop, text] of forwarded.reverse().entries()) {
      const earlier = withoutPort(text.trim());
      if (!this.#trusts(address, hop) || isIP(earlier) === 0) break;
      address = earlier;
    }
    return networkOf(address);
  }

  /** The same for a bare connection; null if it is a trusted proxy's, which carries many people's. */
  peer({ remoteAddress = "" }: { readonly remoteAddress?: string }): string | null {
    return this.#trusts(remoteAddress, 0) ? null : networkOf(remoteAddress);
  }

  /** What rate limits count by, without asking the database. */
  of(request: IncomingMessage, given = bearerOf(request)): Caller {
    return {
      address: this.address(request),
      player: this.#holders.get(tokenOf(request, given) ?? ""),
    };
  }

  remember({ token, player }: Session): void {
    this.#holders.set(token, player.id);
  }

  /** The site's own address, as the browser sees it. */
  site(request: IncomingMessage): { host: string; isSecure: boolean } {
    const forwarded = (name: string): string | undefined =>
      this.#trusts(request.socket.remoteAddress ?? "", 0)
        ? request.headers[name]?.toString().split(",")[0].trim()
        : undefined;
    return {
      host: forwarded("x-forwarded-host") ?? request.headers.host ?? "",
      isSecure: forwarded("x-forwarded-proto") === "https",
    };
  }

  /** Throws if a browser makes this request on another site's behalf. */
  checkOrigin(request: IncomingMessage): void {
    const { origin, "sec-fetch-site": relation = "same-origin" } = request.headers;
    const isOurs =
      origin === undefined
        ? relation === "same-origin"
        : URL.canParse(origin) && new URL(origin).host === this.site(request).host.toLowerCase();
    if (!isOurs)
      throw new Problem(
        "wrong-origin",
        "That request came from another site. A proxy in front must pass the Host header on.",
      );
  }

  /** A token that is given outright must be good. A cookie that is not is just a stranger's. */
  async session(request: IncomingMessage, given = bearerOf(request)): Promise<Session | null> {
    const token = tokenOf(request, given);
    const player = token ? await this.players.byToken(token) : null;
    if (player && token) {
      this.remember({ player, token });
      return { player, token };
    }
    this.#holders.delete(token ?? "");
    if (given !== undefined)
      throw new Problem(
        "unauthenticated",
        "That token is not known. Get one from POST /api/session.",
      );
    return null;
  }

  /** A null token clears the cookie. `Secure` would lock out a family on plain HTTP. */
  cookie(request: IncomingMessage, token: string | null): string {
    return serialize(PLAYER_COOKIE, token ?? "", {
      httpOnly: true,
      sameSite: "lax",
      path: "/",
      secure: this.site(request).isSecure,
      maxAge: token === null ? 0 : COOKIE_SECONDS,
    });
  }
}

export function required(session: Session | null): Session {
  if (!session)
    throw new Problem(
      "unauthenticated",
      "That needs a player's token. Get one from POST /api/session.",
    );
  return session;
}
