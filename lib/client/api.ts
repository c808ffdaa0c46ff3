import { Problem, type WireError } from "../protocol/errors";

/** Calls the site's own API, with its cookie. Whatever goes wrong, it throws a `Problem`. */
export async function api<Answer>(
  path: string,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  const unreachable = (): never => {
    throw new Problem(
      "unavailable",
      "Seedoku can't be reached. Check your connection, and try again.",
    );
  };
  const init = body && {
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, { method, ...init }).catch(unreachable);
  const answer: unknown = await response.json().catch(unreachable);
  if (response.ok) return answer as Answer;
  const { error } = answer as { error: WireError };
  throw new Problem(error.code, error.message);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
