import type { Session } from "@/lib/protocol/http";

export interface Sent {
  token?: string;
  body?: unknown;
  method?: string;
  headers?: Record<string, string>;
}

export async function request(
  url: string,
  path: string,
  { token, body, method = body === undefined ? "GET" : "POST", headers }: Sent = {},
) {
  const response = await fetch(url + path, {
    method,
    headers: { ...(token !== undefined && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

export const newPlayer = async (url: string, name?: string): Promise<Session> =>
  (await request(url, "/api/session", { body: { name } })).body;
