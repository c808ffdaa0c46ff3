/** How esbuild makes dist/ of the server's TypeScript. @type {import("esbuild").BuildOptions} */
export const BUNDLE = {
  entryPoints: {
    seedoku: "server/cli/seedoku.ts",
    jobs: "server/engine/jobs.ts",
    store: "server/store/worker.ts",
    pages: "server/http/pages/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
};
