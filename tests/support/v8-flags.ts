/* A test's processes end before optimised code repays its cost, so V8 optimises only what is very hot. */

/** Prisma's query compiler is WebAssembly. */
export const LAZY_WASM = "--wasm-tiering-budget=100000000";

/** Later versions of Node lack this flag. */
const LAZY_JS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=4000000"] : [];

const isTest = "VITEST" in process.env || "TEST_WORKER_INDEX" in process.env;

/** These halve the work of starting a server. Benchmarks get none, since they measure it as it ships. */
export const V8_FLAGS = isTest ? [LAZY_WASM, ...LAZY_JS] : [];

export const CHROMIUM_V8_FLAGS = [
  "--invocation-count-for-maglev=20000",
  "--invocation-count-for-turbofan=100000",
  "--single-threaded-gc",
];
