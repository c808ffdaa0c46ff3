import { request } from "./http";
import type { startSite } from "./site";

/** Opens a link as a browser would, and calls the operator's routes with the cookie that it gets. */
export async function operatorWith(url: string, key: string) {
  const { headers } = await request(url, "/api/operator/session", { body: { key } });
  const setCookie = headers.get("set-cookie") ?? "";
  const cookie = setCookie.split(";")[0];
  const api = (path: string, sent?: Parameters<typeof request>[2]) =>
    request(url, `/api/operator/${path}`, { ...sent, headers: { cookie, ...sent?.headers } });
  return {
    setCookie,
    cookie,
    api,
    act: async (action: object) => (await api("actions", { body: { action } })).status,
    moderation: async () => (await api("moderation")).body,
  };
}

export const operatorOf = async (site: Awaited<ReturnType<typeof startSite>>) =>
  operatorWith(site.url, await site.parts.store.operatorKeys.newLink());
