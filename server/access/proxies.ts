import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import proxyAddr from "proxy-addr";
import type { Config } from "../config";
import { isLoopback } from "./public-address";

/** An address that has forwarded this many requests is taken for a proxy. */
const FORWARDS_TO_TELL = 20;
const FORWARDS_KEPT_MS = 3_600_000;
const FORWARDING_HEADER = /^(x-forwarded-.*|forwarded|x-real-ip|via)$/;

const isThisMachine = proxyAddr.compile("loopback");

/** Some proxies add the port, which is another for each connection. */
const withoutPort = (text: string): string =>
  /^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/.exec(text)?.slice(1).join("") ?? text;

/** Null for the empty address of a socket that has closed. */
const parseAddress = (text: string): ipaddr.IPv4 | ipaddr.IPv6 | null =>
  ipaddr.isValid(text) ? ipaddr.process(text) : null;

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(text: string): string {
  const address = parseAddress(text);
  if (address?.kind() !== "ipv6") return address?.toString() ?? "";
  return ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString();
}

/** Whether a request comes straight from this machine, and not through a proxy. */
export function isLocal({ socket, headers }: IncomingMessage): boolean {
  const origin = `http://${headers.host ?? "localhost"}`;
  return (
    isThisMachine(socket.remoteAddress ?? "", 0) &&
    URL.canParse(origin) &&
    isLoopback(origin) &&
    !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}

/** Sees a request as its browser made it, through whatever trusted proxies it has come by. */
export class Proxies {
  readonly #trusts: (address: string, hop: number) => boolean;
  readonly #untrustedForwards = new LRUCache<string, number>({ max: 1000, ttl: FORWARDS_KEPT_MS });

  constructor(
    private readonly config: Pick<Config, "trustedProxies" | "publicUrl">,
    private readonly logger: Logger,
  ) {
    this.#trusts = proxyAddr.compile(config.trustedProxies);
  }

  get untrusted(): string | null {
    return [...this.#untrustedForwards].find(([, count]) => count >= FORWARDS_TO_TELL)?.[0] ?? null;
  }

  /** Call this once for each request. */
  watch({ socket: { remoteAddress = "" }, headers }: IncomingMessage): void {
    if (headers["x-forwarded-for"] === undefined || this.#trusts(remoteAddress, 0)) return;
    const address = parseAddress(remoteAddress)?.toString() ?? "";
    const count = (this.#untrustedForwards.get(address) ?? 0) + 1;
    this.#untrustedForwards.set(address, count);
    if (count === FORWARDS_TO_TELL)
      this.logger.warn(
        { address },
        "this address forwards requests, and all who come by it share its limits; if it is your proxy, add it to SEEDOKU_TRUSTED_PROXIES",
      );
  }

  /** The client's address: the nearest one in the chain that is not a trusted proxy. */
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

  /** The site's own address, as the browser sees it. */
  site(request: IncomingMessage): { host: string; isSecure: boolean } {
    const forwarded = (name: string): string | undefined =>
      this.#trusts(request.socket.remoteAddress ?? "", 0)
        ? request.headers[name]?.toString().split(",")[0].trim()
        : undefined;
    const host = forwarded("x-forwarded-host") ?? request.headers.host ?? "";
    const isPublicHttps = this.config.publicUrl === (URL.parse(`https://${host}`)?.origin ?? null);
    return { host, isSecure: isPublicHttps || forwarded("x-forwarded-proto") === "https" };
  }
}
