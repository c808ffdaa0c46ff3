import fc from "fast-check";
import { afterAll, afterEach } from "vitest";
import { closeBots } from "./bot";
import { removeScratch } from "./scratch";

fc.configureGlobal({ seed: 42 });
afterEach(closeBots);
afterAll(removeScratch);
