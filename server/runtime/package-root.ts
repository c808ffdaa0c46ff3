import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// A package can import itself by name, so this works from the source and from the bundle in dist/.
const ROOT = dirname(createRequire(import.meta.url).resolve("seedoku/package.json"));

export const packagePath = (...parts: string[]): string => join(ROOT, ...parts);
