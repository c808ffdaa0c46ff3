import { headers } from "next/headers";

/**
 * The site's name and contact, from the server's headers. They are percent-encoded, since a header can't
 * hold all of Unicode.
 */
export async function siteInfo(): Promise<{ name: string; contact: string }> {
  const told = await headers();
  return {
    name: decodeURIComponent(told.get("x-site-name") ?? "Seedoku"),
    contact: decodeURIComponent(told.get("x-contact") ?? ""),
  };
}
