import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import helmet from "helmet";
import { decodeSegment } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import { publicOrigin } from "../access/public-address";
import { createPacer } from "../runtime/pacer";
import { type Site, toProblem } from "../site";
import { handleApi, sendProblem } from "./api";
import { setContentPolicy } from "./content-policy";
import { invitationAt, sendPreviewPicture } from "./link-previews";
import { monitoringRoutes } from "./monitoring";
import { redirectForCode } from "./room-codes";
import { trimLink } from "./trim-link";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

// HSTS is the proxy's to send. The other two only make browsers warn over plain HTTP.
const usualHeaders = helmet({
  contentSecurityPolicy: false,
  strictTransportSecurity: false,
  originAgentCluster: false,
  crossOriginOpenerPolicy: false,
  crossOriginResourcePolicy: false,
  referrerPolicy: { policy: "same-origin" },
  xFrameOptions: { action: "deny" },
});

const isSoundHost = (host: string): boolean =>
  /^[\w.-]+(?::\d+)?$/.test(host) && URL.canParse(`http://${host}`);

/** All that the pages are told by the server. `origin` is the address that was asked for. */
const headersForPages = (
  { config, calendar }: Site,
  origin: string,
  listening: AddressInfo,
): Record<string, string> => ({
  "x-site": config.publicUrl ?? origin,
  "x-public-origin": publicOrigin(origin, config.publicUrl, listening) ?? "",
  "x-today": calendar.today(),
  "x-site-name": encodeURIComponent(config.siteName),
  "x-contact": encodeURIComponent(config.contact ?? ""),
});

export function createHandler(
  site: Site,
  pages: Handler,
  listening: AddressInfo,
  isDevelopment: boolean,
): Handler {
  const monitoring = monitoringRoutes(site);
  const inTurn = createPacer(8);
  return async (request, response) => {
    await inTurn();
    try {
      usualHeaders(request, response, () => undefined);
      site.proxies.watch(request);
      const { host: claimed, isSecure } = site.proxies.site(request);
      const host = isSoundHost(claimed) ? claimed : "localhost";
      setContentPolicy(response, host);

      if (!request.url?.startsWith("/")) throw new Problem("invalid", "That is not a path.");
      const url = new URL(`http://site${request.url}`);
      if (!monitoring.has(url.pathname)) site.wake();
      if (url.pathname.startsWith("/api/")) return await handleApi(site, request, response, url);
      if (url.pathname.includes("%") && decodeSegment(url.pathname) === url.pathname)
        throw new Problem(
          "invalid",
          "That link's percent-encoding is broken. It may have been cut short.",
        );
      if (request.method !== "GET" && request.method !== "HEAD" && !isDevelopment) {
        response.setHeader("allow", "GET, HEAD");
        throw new Problem("wrong-method", "This route takes GET.");
      }
      const location = (await redirectForCode(site, request, url)) ?? trimLink(request.url);
      if (location !== request.url) return void response.writeHead(307, { location }).end();
      if (url.pathname === "/preview.png")
        return await sendPreviewPicture(site, request, response, url);
      // Next's own requests, for a page within a page, are never previewed.
      const invitation = request.headers.rsc ? {} : await invitationAt(site, url.pathname);
      request.headers["x-invitation"] = encodeURIComponent(JSON.stringify(invitation));
      const origin = `${isSecure ? "https" : "http"}://${host}`;
      Object.assign(request.headers, headersForPages(site, origin, listening));
      // Match the raw path, so that another spelling can't get past a proxy's rule.
      await (monitoring.get(request.url.split("?")[0]) ?? pages)(request, response);
    } catch (error) {
      sendProblem(response, toProblem(site, error));
    }
  };
}
