import fc from "fast-check";
import { afterAll } from "vitest";
import { removeScratch } from "./scratch";

fc.configureGlobal({ seed: 42 });
afterAll(removeScratch);
