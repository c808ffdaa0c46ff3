import { createHash, randomBytes } from "node:crypto";
import { randomCode } from "@/lib/basics/random";

/** These secrets are long and random, so a plain hash is as good as a slow one. */
export const hashOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url");

export const newToken = (): string => randomBytes(32).toString("base64url");

/** A secret for a person to copy, in groups of four. */
export const newCode = (length: number): string =>
  randomCode(length).replace(/(.{4})(?!$)/g, "$1-");

/** However it was spaced, and in any case. */
export const hashOfCode = (code: string): string =>
  hashOf(code.toLowerCase().replace(/[\s-]/g, ""));
