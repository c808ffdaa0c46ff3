import type { IncomingMessage } from "node:http";
import { Problem } from "../../lib/protocol/errors";
import { LIMITS } from "../../lib/room/limits";

function bytesOf(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // The rest is read and dropped, since a client that is still sending would miss the answer.
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LIMITS.httpBodyBytes) chunks.push(chunk);
      else
        reject(
          new Problem(
            "too-large",
            `A request's body can be at most ${LIMITS.httpBodyBytes / 1024} KiB.`,
          ),
        );
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new Problem("invalid", "The request was cut off.")));
  });
}

/** A request's JSON object. No body at all is an empty one. */
export async function bodyOf(request: IncomingMessage): Promise<object> {
  const text = (await bytesOf(request)).toString("utf8");
  let body: unknown;
  try {
    body = text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    throw new Problem("invalid", "The body is not valid JSON.");
  }
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new Problem("invalid", "The body must be a JSON object.");
  return body;
}
