import type { IncomingMessage } from "node:http";
import { parse, serialize } from "cookie";
import proxyAddr from "proxy-addr";
import { Problem } from "../lib/protocol/errors";
import type { Session } from "../lib/protocol/http";
import type { Players } from "./store/players";

const COOKIE = "seedoku_token";
/** As long as browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;

export const bearerOf = ({ headers }: IncomingMessage): string | undefined =>
  headers.authorization === undefined
    ? undefined
    : /^Bearer +(.*)$/i.exec(headers.authorization)?.[1];

/** Works out who is asking, and from where, for routes and sockets alike. */
export class Callers {
  readonly #trusts: (address: string, hop: number) => boolean;

  constructor(
    private readonly players: Players,
    trustedProxies: string[],
  ) {
    this.#trusts = proxyAddr.compile(trustedProxies);
  }

  /** What rate limits count by. One household has a whole /64 of IPv6 addresses. */
  address(request: IncomingMessage): string {
    const address = (
      request.socket.remoteAddress === undefined ? "" : proxyAddr(request, this.#trusts)
    ).replace(/^::ffff:(?=\d+\.)/, "");
    if (!address.includes(":")) return address;
    const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
    return [
      ...head,
      ...new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"),
      ...tail,
    ]
      .slice(0, 4)
      .join(":");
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
    const token = given ?? parse(request.headers.cookie ?? "")[COOKIE];
    const player = token ? await this.players.byToken(token) : null;
    if (player && token) return { player, token };
    if (given !== undefined)
      throw new Problem(
        "unauthenticated",
        "That token is not known. Get one from POST /api/session.",
      );
    return null;
  }

  /** A null token clears the cookie. `Secure` would lock out a family on plain HTTP. */
  cookie(request: IncomingMessage, token: string | null): string {
    return serialize(COOKIE, token ?? "", {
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
