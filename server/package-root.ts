import { join } from "node:path";
import { fileURLToPath } from "node:url";

// One folder up, both from here and from the bundle in dist/.
const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const packagePath = (...parts: string[]): string => join(ROOT, ...parts);
