import { createHash } from "node:crypto";
import type { ServerResponse } from "node:http";

const HEADER = "content-security-policy";
const SCRIPTS = "script-src 'self'";

/** Allows no inline script, until `allowScripts` names some. */
export function setContentPolicy(response: ServerResponse, host: string): void {
  const directives = [
    "default-src 'self'",
    SCRIPTS,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    // Older Safari doesn't count a WebSocket as 'self'.
    `connect-src 'self' ws://${host} wss://${host}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  response.setHeader(HEADER, directives.join("; "));
}

export function allowScripts(response: ServerResponse, sources: readonly string[]): void {
  response.setHeader(
    HEADER,
    String(response.getHeader(HEADER)).replace(SCRIPTS, [SCRIPTS, ...sources].join(" ")),
  );
}

/** The request headers that make Next, and our layout, put a nonce on their own scripts. */
export const nonceHeaders = (nonce: string): Record<string, string> => ({
  [HEADER]: `script-src 'nonce-${nonce}'`,
  "x-nonce": nonce,
});

/**
 * A page that is sent many times can't keep its nonce, so its scripts are allowed by their hashes. Only those that
 * have the nonce are hashed, and a script that was injected into the page stays blocked.
 */
export function hashScripts(html: string, nonce: string): { html: string; hashes: string[] } {
  const withoutNonce = (text: string): string =>
    text.replaceAll(` nonce="${nonce}"`, "").replaceAll(nonce, "");
  const ours = new RegExp(`<script[^>]* nonce="${nonce}"[^>]*>(?!</script>)(.*?)</script>`, "gs");
  const hashes = [...html.matchAll(ours)].map(
    ([, script]) =>
      `'sha256-${createHash("sha256").update(withoutNonce(script)).digest("base64")}'`,
  );
  return { html: withoutNonce(html), hashes: [...new Set(hashes)] };
}
