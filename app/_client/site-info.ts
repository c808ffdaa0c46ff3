import { headers } from "next/headers";

/** The site's own name and contact, as the server tells them. A header can't hold all of Unicode, so they come encoded. */
export async function siteInfo(): Promise<{ name: string; contact: string }> {
  const told = await headers();
  return {
    name: decodeURIComponent(told.get("x-site-name") ?? "Seedoku"),
    contact: decodeURIComponent(told.get("x-contact") ?? ""),
  };
}
