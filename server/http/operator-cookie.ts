import type { IncomingMessage } from "node:http";
import { parse, serialize } from "cookie";
import type { Site } from "../site";
import { SESSION_HOURS } from "../store/operator/operator-keys";

/* The operator's session has a cookie of its own, and nothing to do with any player. */

const nameOf = ({ identity }: Site): string => `seedoku_operator_${identity.siteId}`;

export async function isOperator(site: Site, request: IncomingMessage): Promise<boolean> {
  const token = parse(request.headers.cookie ?? "")[nameOf(site)];
  return token !== undefined && site.store.reader.operatorKeys.isValid("session", token);
}

export const operatorCookie = (
  site: Site,
  request: IncomingMessage,
  token: string | null,
): string =>
  serialize(nameOf(site), token ?? "", {
    httpOnly: true,
    sameSite: "strict",
    path: "/api/operator",
    secure: site.proxies.site(request).isSecure,
    maxAge: token === null ? 0 : SESSION_HOURS * 3600,
  });
