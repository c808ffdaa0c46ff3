import type { IncomingMessage } from "node:http";
import { Problem } from "@/lib/protocol/errors";
import { LIMITS } from "@/lib/room/limits";
import type { Quota } from "../access/quota";

const TOO_LARGE = new Problem(
  "too-large",
  `A request's body can be at most ${LIMITS.httpBodyBytes / 1024} KiB.`,
);

async function readBytes(request: IncomingMessage, quota: Quota, address: string): Promise<Buffer> {
  let chunks: Buffer[] | null = [];
  let size = 0;
  try {
    await new Promise((resolve, reject) => {
      // After a refusal the rest is read and dropped, since a client that is still sending would miss the answer.
      request.on("data", (chunk: Buffer) => {
        if (!chunks) return;
        const problem =
          size + chunk.length > LIMITS.httpBodyBytes
            ? TOO_LARGE
            : quota.check(address, chunk.length);
        if (problem) return reject(problem);
        size += chunk.length;
        quota.add(address, chunk.length);
        chunks.push(chunk);
      });
      const cutOff = (): void => reject(new Problem("invalid", "The request was cut off."));
      request.on("end", resolve).on("error", cutOff).on("close", cutOff);
      if (request.destroyed) cutOff();
    });
    return Buffer.concat(chunks);
  } finally {
    chunks = null;
    quota.add(address, -size);
  }
}

/** A request's JSON object. No body at all is an empty one. */
export async function readJsonBody(
  request: IncomingMessage,
  quota: Quota,
  address: string,
): Promise<object> {
  const text = (await readBytes(request, quota, address)).toString("utf8");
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
